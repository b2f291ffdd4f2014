//! The icons of buttons and labels: white lines on a grid, for tinting.

/// A symbol's width and height, in the units that its drawing uses.
pub const SIDE: f32 = 24.0;

/// An icon of the interface.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(test, derive(strum::VariantArray))]
pub enum Symbol {
    /// A house.
    Home,
    /// An arrow that turns back.
    Undo,
    /// An arrow that turns forward.
    Redo,
    /// A light bulb.
    Hint,
    /// A card with a plus.
    New,
    /// An arrow that circles back.
    Restart,
    /// A lens over a chart.
    Review,
    /// An arrow out of a box.
    Share,
    /// A bar chart.
    Stats,
    /// A rosette.
    Achievements,
    /// Two cards.
    Looks,
    /// A cog.
    Settings,
    /// Two arrows in a circle.
    Sync,
    /// A cloud with a tick.
    Saved,
    /// A question mark.
    Help,
    /// Two bars.
    Pause,
    /// A triangle.
    Play,
    /// A chevron to the left.
    StepBack,
    /// A chevron to the right.
    StepForward,
    /// A chevron to a bar on the left.
    First,
    /// A chevron to a bar on the right.
    Last,
    /// A leaf of a calendar.
    Calendar,
    /// A crown.
    Crown,
    /// A flame.
    Flame,
    /// A ladder.
    Ladder,
    /// A stopwatch.
    Clock,
    /// A lotus.
    Zen,
    /// A head and shoulders.
    Person,
    /// A loudspeaker.
    Sound,
    /// A cross.
    Close,
    /// An arrow to the left.
    Back,
    /// A tick.
    Check,
    /// An open eye.
    Eye,
    /// A die.
    Luck,
    /// An anvil.
    Anvil,
    /// A padlock.
    Lock,
    /// A chevron downwards.
    Choose,
    /// A cloud struck through.
    Offline,
    /// A power sign.
    Quit,
    /// A keyboard.
    Keyboard,
    /// A hash sign.
    Number,
    /// A folder.
    Folder,
    /// A laptop.
    Device,
    /// A pencil.
    Rename,
    /// An arrow down into a tray.
    Export,
    /// Two heads and shoulders.
    People,
    /// A filled four-point star.
    Sparkle,
    /// Three dots.
    More,
    /// Four small arches.
    Games,
    /// A framed landscape.
    Picture,
    /// A flag on a pole.
    Flag,
    /// A plus sign.
    Plus,
    /// A lens.
    Search,
    /// A target.
    Goal,
    /// A bin.
    Trash,
    /// A filled star.
    Great,
    /// A filled warning triangle.
    Slip,
    /// A filled octagon with a cross.
    Blunder,
    /// A piece of a jigsaw.
    Puzzle,
    /// Two chevrons to the right.
    Skip,
    /// An arrow that zigzags up.
    Rising,
    /// An arrow that zigzags down.
    Falling,
    /// The outline of a star.
    EmptyStar,
}

/// The drawing of `symbol`.
pub fn drawing(symbol: Symbol) -> &'static str {
    match symbol {
        Symbol::Home => svg!("symbols/home"),
        Symbol::Undo => svg!("symbols/undo"),
        Symbol::Redo => svg!("symbols/redo"),
        Symbol::Hint => svg!("symbols/hint"),
        Symbol::New => svg!("symbols/new"),
        Symbol::Restart => svg!("symbols/restart"),
        Symbol::Review => svg!("symbols/review"),
        Symbol::Share => svg!("symbols/share"),
        Symbol::Stats => svg!("symbols/stats"),
        Symbol::Achievements => svg!("symbols/achievements"),
        Symbol::Looks => svg!("symbols/looks"),
        Symbol::Settings => svg!("symbols/settings"),
        Symbol::Sync => svg!("symbols/sync"),
        Symbol::Saved => svg!("symbols/saved"),
        Symbol::Help => svg!("symbols/help"),
        Symbol::Pause => svg!("symbols/pause"),
        Symbol::Play => svg!("symbols/play"),
        Symbol::StepBack => svg!("symbols/step_back"),
        Symbol::StepForward => svg!("symbols/step_forward"),
        Symbol::First => svg!("symbols/first"),
        Symbol::Last => svg!("symbols/last"),
        Symbol::Calendar => svg!("symbols/calendar"),
        Symbol::Crown => svg!("symbols/crown"),
        Symbol::Flame => svg!("symbols/flame"),
        Symbol::Ladder => svg!("symbols/ladder"),
        Symbol::Clock => svg!("symbols/clock"),
        Symbol::Zen => svg!("symbols/zen"),
        Symbol::Person => svg!("symbols/person"),
        Symbol::Sound => svg!("symbols/sound"),
        Symbol::Close => svg!("symbols/close"),
        Symbol::Back => svg!("symbols/back"),
        Symbol::Check => svg!("symbols/check"),
        Symbol::Eye => svg!("symbols/eye"),
        Symbol::Luck => svg!("symbols/luck"),
        Symbol::Anvil => svg!("symbols/anvil"),
        Symbol::Lock => svg!("symbols/lock"),
        Symbol::Choose => svg!("symbols/choose"),
        Symbol::Offline => svg!("symbols/offline"),
        Symbol::Quit => svg!("symbols/quit"),
        Symbol::Keyboard => svg!("symbols/keyboard"),
        Symbol::Number => svg!("symbols/number"),
        Symbol::Folder => svg!("symbols/folder"),
        Symbol::Device => svg!("symbols/device"),
        Symbol::Rename => svg!("symbols/rename"),
        Symbol::Export => svg!("symbols/export"),
        Symbol::People => svg!("symbols/people"),
        Symbol::Sparkle => svg!("symbols/sparkle"),
        Symbol::More => svg!("symbols/more"),
        Symbol::Games => svg!("symbols/games"),
        Symbol::Picture => svg!("symbols/picture"),
        Symbol::Flag => svg!("symbols/flag"),
        Symbol::Plus => svg!("symbols/plus"),
        Symbol::Search => svg!("symbols/search"),
        Symbol::Goal => svg!("symbols/goal"),
        Symbol::Trash => svg!("symbols/trash"),
        Symbol::Great => svg!("symbols/great"),
        Symbol::Slip => svg!("symbols/slip"),
        Symbol::Blunder => svg!("symbols/blunder"),
        Symbol::Puzzle => svg!("symbols/puzzle"),
        Symbol::Skip => svg!("symbols/skip"),
        Symbol::Rising => svg!("symbols/rising"),
        Symbol::Falling => svg!("symbols/falling"),
        Symbol::EmptyStar => svg!("symbols/empty_star"),
    }
}
