<?xml version="1.0" encoding="UTF-8"?>
<!-- AppStream requires a domain and a home page. The project has neither, hence ".invalid". -->
<component type="desktop-application">
  <id>invalid.ferrous_solitaire.game</id>
  <name>Ferrous Solitaire</name>
  <summary>Solitaire with a coach</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT OR Apache-2.0</project_license>
  <description>
    <p>
      Seventeen solitaire games, with a coach that knows whether your game can be won. It has no
      ads and no telemetry, and needs no account.
    </p>
    <ul>
      <li>Klondike, FreeCell, Spider, Pyramid and TriPeaks, a library of twelve more, and games of your own</li>
      <li>Winnable deals, hints that lead to the win, and a review of where a game was lost</li>
      <li>Rated puzzles, and a course in strategy for five games</li>
      <li>Daily deals with crowns and trophies, four grades of difficulty, zen, time attack and a challenge ladder</li>
      <li>Sync between your devices, through a shared folder or a server that you host</li>
      <li>Screen readers, high contrast, large cards, your own keys, and five languages</li>
    </ul>
  </description>
  <screenshots>
    <screenshot type="default">
      <caption>A hint in Klondike</caption>
      <image>https://ferrous-solitaire.invalid/docs/screenshot.png</image>
    </screenshot>
    <screenshot>
      <caption>The five games on the Home screen</caption>
      <image>https://ferrous-solitaire.invalid/docs/images/home.png</image>
    </screenshot>
    <screenshot>
      <caption>A review of a lost game</caption>
      <image>https://ferrous-solitaire.invalid/docs/images/review.png</image>
    </screenshot>
  </screenshots>
  <url type="homepage">https://ferrous-solitaire.invalid/</url>
  <launchable type="desktop-id">ferrous-solitaire.desktop</launchable>
  <provides>
    <binary>ferrous-solitaire</binary>
    <binary>patience</binary>
    <binary>klondike</binary>
    <binary>freecell</binary>
    <binary>spider</binary>
  </provides>
  <requires>
    <display_length compare="ge">480</display_length>
  </requires>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>touch</control>
  </supports>
  <content_rating type="oars-1.1"/>
</component>
