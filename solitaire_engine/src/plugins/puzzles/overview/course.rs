//! One game's course: its lessons in order, with their stars.

use bevy::prelude::*;
use solitaire_core::{PuzzleProgress, Variant, course::Lesson};

use crate::{
    contract::PlayerSwitchedEvent,
    kit::{
        art::{Picture, Symbol},
        text::Strings,
        theme::{BackgroundPaint, BorderPaint, Colour, Surface},
        ui::{
            AccessLabel, AccessRole, Clickable, ControlAction, ControlStyle, Element, button,
            column, heading, marked_choice, note, picture_of_width, pip, progress_bar, row, sheet,
            stepping, strong, styled, wrapping,
        },
    },
    plugins::puzzles::{controls::start, marks, mistakes::Played, series::Series, wording},
};

/// The narrowest that a lesson is, where they all lie in one row.
const NARROWEST: f32 = 104.0;

/// What the player has chosen to look at.
#[derive(Resource, Event, Clone, Copy, Default)]
pub enum Chosen {
    /// The course of the game that was last played.
    #[default]
    Nothing,
    /// The first lesson of this game that lacks a star.
    Game(Variant),
    Lesson(Lesson),
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Chosen>()
        .add_observer(|new: On<Chosen>, mut chosen: ResMut<Chosen>| *chosen = *new)
        .add_observer(|_: On<PlayerSwitchedEvent>, mut chosen: ResMut<Chosen>| *chosen = default());
}

pub fn panel(chosen: Chosen, played: &Played, width: f32, strings: &Strings) -> Element {
    let progress = &*played.stats.puzzles;
    let (game, current) = match chosen {
        Chosen::Nothing => (played.table.session().headliner(), None),
        Chosen::Game(game) => (game, None),
        Chosen::Lesson(lesson) => (lesson.variant(), Some(lesson)),
    };
    let lessons = Vec::from_iter(Lesson::of(game));
    let next = lessons.iter().find(|&&it| progress.stars(it) < PuzzleProgress::MOST_STARS);
    let current = current.or(next.or(lessons.first()).copied());

    let games = Variant::HEADLINERS.map(|game| (game, strings.variant(game)));
    let choose = |game| ControlAction::send(Chosen::Game(game));
    let games =
        marked_choice(game, games, |game| (width >= 520.0).then(|| pip(game, 13.0)), choose)
            .with(AccessLabel::name(strings.get("choose-game")));
    let head =
        wrapping(12.0, [heading(strings.get("course-title")).with(AccessRole::Heading), games])
            .style(|node| node.justify_content = JustifyContent::SpaceBetween);
    let edge = if width >= 800.0 { 20.0 } else { 10.0 };
    let parts = current.into_iter().flat_map(|current| {
        [
            all_lessons(&lessons, current, progress, width - 2.0 * edge, strings),
            foot(&lessons, current, progress, strings),
        ]
    });
    sheet(column(0.75 * edge - 2.0, [head]).holding(parts)).style(|node| {
        (node.width, node.padding) = (px(width), UiRect::axes(px(edge - 1.0), px(edge - 2.0)));
        (node.justify_content, node.flex_shrink) = (JustifyContent::SpaceBetween, 0.0);
    })
}

fn all_lessons(
    lessons: &[Lesson],
    current: Lesson,
    progress: &PuzzleProgress,
    width: f32,
    strings: &Strings,
) -> Element {
    let across = if width / lessons.len() as f32 >= NARROWEST { lessons.len() } else { 3 };
    let each = (width / across as f32).floor() - 1.0;
    let choose = |lesson| ControlAction::send(Chosen::Lesson(lesson));
    // The way to a lesson is gold once the one before it has a star.
    let way_to = |at: usize| {
        let has_way = !at.is_multiple_of(across);
        let colour = match lessons.get(at).and(at.checked_sub(1)) {
            Some(before) if has_way && progress.stars(lessons[before]) > 0 => Colour::Hairline,
            Some(_) if has_way => Colour::Line,
            _ => Colour::Clear,
        };
        Element::new(BackgroundPaint(colour))
            .grow()
            .style(|node| (node.height, node.margin.top) = (px(2), px(30)))
    };
    let one = |(at, &lesson): (usize, &Lesson)| {
        let is_current = lesson == current;
        let picture = picture_of_width(
            Picture::Lesson(lesson),
            (0.76 * each).min(if width >= 780.0 { 120.0 } else { 64.0 }).round(),
        );
        let picture = match is_current {
            true => row(0.0, [picture]).centred(),
            false => row(0.0, [way_to(at), picture, way_to(at + 1)]),
        };
        let name = styled(strings.named("lesson", lesson.id()), 13.0, 600, Colour::Text)
            .with(TextLayout::new(Justify::Center, LineBreak::WordOrCharacter))
            .style(|node| node.margin = UiRect::horizontal(px(0.06 * each)));
        let stars = marks::stars(progress.stars(lesson), 17.0, strings).centred();
        let click =
            if is_current { start(Series::to_learn(lesson, progress)) } else { choose(lesson) };
        let face = column(5.0, [picture, name, stars.style(|node| node.margin.top = auto())])
            .with((Clickable(click), AccessRole::Option(is_current)))
            .style(|node| {
                (node.width, node.padding) = (px(each), UiRect::vertical(px(9)));
                node.border_radius = BorderRadius::px(each / 2.0, each / 2.0, 10.0, 10.0);
            });
        match is_current {
            true => face
                .with((Surface::Navy, BackgroundPaint(Colour::Panel), BorderPaint(Colour::Gold)))
                .style(|node| {
                    (node.border, node.padding) = (UiRect::all(px(2)), UiRect::vertical(px(7)))
                }),
            false => face,
        }
    };
    wrapping(0.0, lessons.iter().enumerate().map(one))
        .with((
            AccessRole::Choice,
            AccessLabel::name(strings.get("course-title")),
            stepping(current, lessons, choose),
        ))
        .style(|node| {
            (node.align_items, node.justify_content) =
                (AlignItems::Stretch, JustifyContent::Center);
            node.border_radius = BorderRadius::all(px(10));
        })
}

/// The lesson that is chosen, the stars of the whole course, and the way in.
fn foot(
    lessons: &[Lesson],
    current: Lesson,
    progress: &PuzzleProgress,
    strings: &Strings,
) -> Element {
    let series = Series::to_learn(current, progress);
    let (about, id, icon) = match series {
        Series::Practice(_) => ("course-practice", "habits-practise", Symbol::Goal),
        _ => ("course-length", "course-start", Symbol::Play),
    };
    let name = wording::lesson(current, strings);
    let name = column(0.0, [strong(name, Colour::Text), note(strings.get(about))])
        .with(AccessRole::Phrase);
    let earned: usize = lessons.iter().map(|&lesson| progress.stars(lesson)).sum();
    let all = lessons.len() * PuzzleProgress::MOST_STARS;
    let stars = column(
        4.0,
        [
            row(5.0, [marks::star(16.0), note(marks::stars_in_words(earned, all, strings))]),
            progress_bar(earned as f32 / all as f32, Colour::Gold),
        ],
    );
    let button = button(ControlStyle::Strong, icon, strings.get(id), start(series))
        .style(|node| (node.min_width, node.min_height) = (px(160), px(40)));
    let stars = stars.with(AccessRole::Phrase).at_least(130.0).style(|node| node.flex_grow = 0.3);
    wrapping(18.0, [name.at_least(250.0), stars, button]).with(BorderPaint(Colour::Line)).style(
        |node| {
            (node.border.top, node.padding.top) = (px(1), px(10));
            node.justify_content = JustifyContent::SpaceBetween;
        },
    )
}
