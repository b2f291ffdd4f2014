<?xml version="1.0" encoding="UTF-8"?>
<!-- AppStream requires a domain and a home page. The project has neither, hence ".invalid". -->
<component type="desktop-application">
  <id>invalid.ferrous_solitaire.game</id>
  <name>Ferrous Solitaire</name>
  <summary>Klondike with a coach</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT OR Apache-2.0</project_license>
  <description>
    <p>
      Klondike solitaire with a coach that knows whether your game can be won. It has no ads and no
      telemetry, and needs no account.
    </p>
    <ul>
      <li>Draw one or three, Standard or Vegas scoring, and unlimited undo</li>
      <li>Winnable deals, hints that lead to the win, and a review of where a game was lost</li>
      <li>A daily deal, four grades of difficulty, zen, time attack and a challenge ladder</li>
      <li>Sync between your devices, through a server that you host</li>
      <li>Screen readers, high contrast, large cards, your own keys, and five languages</li>
    </ul>
  </description>
  <url type="homepage">https://ferrous-solitaire.invalid/</url>
  <launchable type="desktop-id">ferrous-solitaire.desktop</launchable>
  <provides>
    <binary>ferrous-solitaire</binary>
    <binary>klondike</binary>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>touch</control>
  </supports>
  <content_rating type="oars-1.1"/>
</component>
