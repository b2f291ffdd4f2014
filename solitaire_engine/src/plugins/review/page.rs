//! The review's screen: the sheet beside the cards, and the graph with its controls under them.

use bevy::prelude::*;
use solitaire_core::{SharedGame, review::Review};

use super::{
    analysis::Analysis,
    commentary::Commentator,
    graph,
    playback::{Control, OpenReview, Playback},
    summary,
};
use crate::{
    common::{game_words::joined, words::Words},
    contract::{
        Chord, CopyRequestEvent, Par, ParResource, ReviewTotalsResource, Screen, ScreenStack,
        SettingsResource,
    },
    kit::{
        art::Symbol,
        layout::{Layout, LayoutResource},
        text::Strings,
        theme::Colour,
        ui::{
            AccessLabel, AccessRole, ControlAction, ControlStyle, Element, Page, PageStyle,
            Shortcut, button, column, control, note, plaque, row, step_button, styled, switch,
            text, tool_face,
        },
    },
};

/// The narrowest controls whose buttons have words.
const WITH_WORDS: f32 = 800.0;

pub fn page(
    open_review: Res<OpenReview>,
    analysis: Res<Analysis>,
    reviewed: Res<ReviewTotalsResource>,
    screens: Res<ScreenStack>,
    pars: Option<Res<ParResource>>,
    settings: Res<SettingsResource>,
    layout: Res<LayoutResource>,
    words: Words,
) -> Page {
    let title = words.get("review-open");
    let Some(playback) = &open_review.0 else {
        let style = PageStyle::Replay { tools: vec![], controls: row(0.0, []) };
        return Page { style, title, width: 0.0, body: vec![], footer: vec![] };
    };
    let (SharedGame { deal, game }, review) = (&playback.shared, &analysis.review);
    let (is_roomy, is_asking) = (
        layout.table.width() / layout.ui_scale >= WITH_WORDS,
        screens.top() == Some(Screen::Attempt),
    );
    let coach = Commentator {
        playback,
        review,
        strings: &words,
        letters: words.court_letters(&settings),
        is_roomy,
    };
    let commentary = if is_asking { coach.question() } else { coach.commentary() };
    let mut footer = commentary.buttons(!is_asking, &words);
    if is_asking {
        footer.splice(..0, words.draw_button(&playback.state()));
    }

    let variant = game.board().rules().variant();
    let reviewed =
        reviewed.0.as_ref().filter(|it| it.filter.is_some_and(|it| it.variant == variant));
    let usual = reviewed.and_then(|totals| totals.usual_accuracy());
    let head = [summary::accuracy(playback, review, usual, &words)]
        .into_iter()
        .chain(summary::moments(playback, review, &words));
    // A sheet under the cards shows little at once, so the move comes first there.
    let mut body: Vec<Element> = match layout.has_side_sheet() {
        true => head.chain(commentary.parts).collect(),
        false => commentary.parts.into_iter().chain(head).collect(),
    };
    let deal_board = game.position(0);
    if !is_asking
        && deal_board.description().column_piles().any(|pile| deal_board.face_down(pile) > 0)
    {
        let (label, shows) = (words.get("review-hidden"), playback.shows_hidden(review));
        let switch = switch(shows, |on| ControlAction::send(Control::ShowHidden(on)));
        body.push(row(
            10.0,
            [
                switch.with(AccessLabel::name(&label)),
                text(label).with(AccessRole::Decoration).grow(),
            ],
        ));
    }
    let par = match pars.map(|pars| pars.of(game)) {
        Some(Par::Moves(par)) => Some(
            words.with("review-par", [("count", playback.length().into()), ("par", par.into())]),
        ),
        _ => None,
    };
    let rules = game.board().rules();
    let about = [
        Some(words.variant(rules.variant())),
        words.options(rules),
        Some(words.deal(playback.shared.number())),
        par,
    ];
    let about = note(joined(about));

    let copy = ControlAction::send(CopyRequestEvent(SharedGame::game_line(*deal, game)));
    let copy = button(ControlStyle::Plain, Symbol::Share, words.get("review-copy"), copy)
        .with(Shortcut(Chord::command('c')));
    let mut tools = vec![copy];
    match is_roomy {
        true => tools.insert(0, about.style(|node| node.margin.right = px(10))),
        false => body.push(about),
    }
    let controls = controls(playback, review, is_roomy, &layout, &words);
    Page { style: PageStyle::Replay { tools, controls }, title, width: 0.0, body, footer }
}

fn controls(
    playback: &Playback,
    review: &Review,
    has_words: bool,
    layout: &Layout,
    strings: &Strings,
) -> Element {
    let (made, last) = playback.progress();
    let step = |icon, id, by: isize, has_word| {
        let can_step = if by < 0 { made > 0 } else { made < last };
        step_button(
            icon,
            strings.get(id),
            has_word,
            can_step.then(|| ControlAction::send(Control::Step(by))),
        )
    };
    let (icon, id) = match playback.next_step {
        Some(_) => (Symbol::Pause, "review-pause"),
        None => (Symbol::Play, "review-play"),
    };
    let play = tool_face(icon, strings.get(id), has_words, Colour::DarkText);
    let play = control(ControlStyle::Chosen, ControlAction::send(Control::PlayOrPause), play);
    let buttons = [
        step(Symbol::First, "review-first", isize::MIN, false),
        step(Symbol::StepBack, "review-back", -1, has_words),
        play.style(move |node| node.min_width = px(if has_words { 100 } else { 44 })),
        step(Symbol::StepForward, "review-forward", 1, has_words),
        step(Symbol::Last, "review-last", isize::MAX, false),
    ];
    let buttons = row(6.0, buttons).style(|node| node.flex_shrink = 0.0);
    let controls = if layout.is_low() {
        row(
            12.0,
            [
                graph::plot(playback, review, strings).grow().style(|node| node.height = px(30)),
                buttons,
            ],
        )
    } else {
        // The graph is of the game, even while a win is stepped through.
        let count = [("number", playback.position.into()), ("last", playback.length().into())];
        let count = strings.with("review-position", count);
        let title = styled(
            strings.get("review-chance"),
            if has_words { 17.0 } else { 14.0 },
            650,
            Colour::Text,
        );
        let about = joined([
            has_words.then(|| strings.explanation("review-chance")).flatten(),
            Some(count),
        ]);
        let title =
            column(0.0, [title, styled(about, 12.0, 400, Colour::Muted)]).with(AccessRole::Phrase);
        column(
            0.0,
            [row(8.0, [title.grow(), buttons]), graph::with_scale(playback, review, strings)],
        )
    };
    plaque(controls)
        .style(|node| node.padding = UiRect::axes(px(12), px(if layout.is_low() { 4 } else { 7 })))
}
