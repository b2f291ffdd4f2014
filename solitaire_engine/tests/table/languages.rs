//! Every string in every language.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    sync::LazyLock,
};

use fluent_bundle::FluentResource;
use solitaire_core::{
    Variant,
    coach::{MovedCards, MovedKind, Reason},
    course::Lesson,
};
use solitaire_data::Language;
use solitaire_engine::{
    common::{keymap::Keymap, rule_texts::RuleText},
    kit::text::{Strings, message_id},
};

use syn::visit::{self, Visit};

use crate::{
    harness::*,
    source::{Source, arguments_of, sources},
};

/// Each message's id, with the variables that it uses and `note` if it has one.
fn messages(language: Language) -> BTreeMap<String, BTreeSet<String>> {
    let text = fs::read_to_string(format!("../assets/locales/{}.ftl", language.tag())).unwrap();
    assert!(FluentResource::try_new(text.clone()).is_ok(), "{language:?} does not parse");
    let (mut messages, mut id) = (BTreeMap::<_, BTreeSet<_>>::new(), "");
    for line in text.lines().filter(|line| !line.starts_with('#') && !line.is_empty()) {
        if !line.starts_with(' ') {
            id = line.split(' ').next().unwrap();
            assert!(!messages.contains_key(id), "{id} is there twice in {language:?}");
        }
        let variables = line
            .split('$')
            .skip(1)
            .map(|rest| rest.chars().take_while(char::is_ascii_alphabetic).collect::<String>())
            .filter(|name| !name.is_empty());
        let note = line.trim().starts_with(".note").then(|| "note".to_owned());
        messages.entry(id.to_owned()).or_default().extend(variables.chain(note));
    }
    messages
}

/// Each kind of message whose id ends in the name of an enum's variant: the kind, the enum, and the
/// variants that are worded in another way or never shown.
const KINDS: &[(&str, &str, &[&str])] = &[
    ("achievement", "Achievement", &[]),
    ("action", "Action", &["Toggle"]),
    ("attempt", "AttemptGrade", &[]),
    ("cause", "Cause", &[]),
    ("grade", "review::Grade", &[]),
    ("habit", "Habit", &[]),
    ("luck", "Luck", &[]),
    ("back", "CardBack", &[]),
    ("bar", "Outlook", &[]),
    ("board-error", "BoardError", &["NotABoard"]),
    ("cards", "DrawMode", &[]),
    ("celebration", "Celebration", &[]),
    ("house", "HouseRule", &[]),
    ("looks", "Shelf", &[]),
    ("picture-error", "PictureError", &[]),
    ("click", "ClickBehaviour", &[]),
    ("deck", "DeckStyle", &[]),
    ("difficulty", "Difficulty", &[]),
    ("draw", "DrawMode", &[]),
    ("goal", "progress::GoalKind", &[]),
    ("help-click", "ClickBehaviour", &[]),
    ("job", "ThreadJob", &["Saving", "History"]),
    ("mode", "ModeKind", &[]),
    ("moved", "MovedKind", &[]),
    ("outcome", "PuzzleOutcome", &["Missed"]),
    ("player-error", "PlayerError", &[]),
    ("plot", "Chart", &[]),
    ("principle", "Principle", &[]),
    ("puzzle-goal", "puzzles::GoalKind", &[]),
    ("puzzle-miss", "Miss", &["Loses", "Habit"]),
    ("puzzle-theme", "puzzles::Theme", &[]),
    ("reason", "coach::Reason", &["FreeCell", "Spider", "General"]),
    ("reason-general", "general::Reason", &[]),
    ("reason-freecell", "freecell::Reason", &[]),
    ("reason-spider", "spider::Reason", &[]),
    ("done", "WinRule", &[]),
    ("how", "RuleText", &["Build", "Lift", "Empty", "Neighbours"]),
    ("how-build", "description::Build", &[]),
    ("how-empty", "description::EmptyColumn", &[]),
    ("how-lift", "description::Lift", &[]),
    ("pile", "PileName", &[]),
    ("rule", "OptionKey", &[]),
    ("stats-any", "OptionKey", &["Passes"]),
    ("measure", "Measure", &["VegasProfits", "FullWeeks", "CoursesFinished"]),
    ("settings", "Group", &[]),
    ("tagline", "ModeKind", &["Classic", "Practice"]),
    ("trophy", "Trophy", &[]),
    ("trophy-next", "Trophy", &[]),
    ("refusal", "MoveError", &["NotANeighbour"]),
    ("rewind", "Rewind", &["Undo"]),
    ("scoring", "Scoring", &[]),
    ("share-error", "ShareError", &["StrayCharacter", "IllegalMove"]),
    ("speed", "AnimationSpeed", &[]),
    (
        "sync",
        "SyncEvent",
        &[
            "Synced",
            "Failed",
            "NewPlayerReady",
            "Devices",
            "DailyTable",
            "DailyTableJoined",
            "DailyTableLeft",
        ],
    ),
    ("sync-error", "SyncError", &[]),
    ("table", "TableStyle", &[]),
];

/// The kinds whose ids have a hyphen between the words of a name, as descriptions do.
const HYPHENATED: [&str; 7] =
    ["done", "how-build", "how-empty", "how-lift", "puzzle-goal", "puzzle-miss", "puzzle-theme"];

/// The kinds of message that a game can have under its id, and otherwise does without.
const KINDS_OF_GAMES: [&str; 5] =
    ["variant", "family", "help-pointer", "help-typing", "help-score"];

/// The ids that a game of the library may lack.
fn optional_ids() -> BTreeSet<String> {
    Variant::all().flat_map(|game| KINDS_OF_GAMES.map(|kind| message_id(kind, game))).collect()
}

/// The ids that the help of a game is put together from, and the headliners' own.
fn ids_of_games() -> impl Iterator<Item = String> {
    let rules = Variant::all().flat_map(|game| RuleText::all_of(game.into())).map(RuleText::id);
    let usual = ["building", "clearing", "pairs"].into_iter();
    let hands = usual.chain(["klondike", "freecell", "spider"]);
    let hands =
        hands.flat_map(|it| ["help-pointer", "help-typing"].map(|kind| message_id(kind, it)));
    rules.chain(hands).chain(Variant::HEADLINERS.map(|game| message_id("variant", game)))
}

fn id_part(kind: &str, name: &str) -> String {
    let hyphen = if HYPHENATED.contains(&kind) { "-" } else { "" };
    let words = name.chars().enumerate().map(|(at, letter)| {
        format!("{}{letter}", if at > 0 && letter.is_uppercase() { hyphen } else { "" })
    });
    words.collect::<String>().to_lowercase()
}

/// Whether `text` has a message's id or a variable's name in place of words.
pub fn is_unworded(text: &str) -> bool {
    static STARTS: LazyLock<BTreeSet<String>> = LazyLock::new(|| {
        let ids = messages(Language::English).into_keys();
        ids.filter_map(|id| Some(id.split_once('-')?.0.to_owned())).collect()
    });
    let mut words = text.split(|it: char| !it.is_alphabetic() && it != '-');
    text.contains('{')
        || words.any(|word| word.split_once('-').is_some_and(|(start, _)| STARTS.contains(start)))
}

/// What source code asks of the Fluent files.
#[derive(Default)]
struct Asked {
    /// Every string that it has.
    literals: BTreeSet<String>,
    /// The ids that it looks up, each with the variables that it gives if they are written there.
    lookups: Vec<(String, Option<BTreeSet<String>>)>,
    kinds: BTreeSet<String>,
    /// The folder of the file that is being read.
    folder: String,
    /// The variants of each enum, by its name alone and after that folder.
    enums: BTreeMap<String, Vec<String>>,
}

fn literal(expression: Option<&syn::Expr>) -> Option<String> {
    match expression? {
        syn::Expr::Lit(syn::ExprLit { lit: syn::Lit::Str(text), .. }) => Some(text.value()),
        _ => None,
    }
}

/// The names in `[("a", …), ("b", …)]`.
fn variables(expression: Option<&syn::Expr>) -> Option<BTreeSet<String>> {
    let syn::Expr::Array(pairs) = expression? else { return None };
    let name = |pair: &syn::Expr| match pair {
        syn::Expr::Tuple(pair) => literal(pair.elems.first()),
        _ => None,
    };
    pairs.elems.iter().map(name).collect()
}

impl Visit<'_> for Asked {
    fn visit_attribute(&mut self, _: &syn::Attribute) {}

    fn visit_lit_str(&mut self, text: &syn::LitStr) {
        self.literals.insert(text.value());
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        arguments_of(call).iter().for_each(|argument| self.visit_expr(argument));
    }

    fn visit_item_enum(&mut self, item: &syn::ItemEnum) {
        let variants = item.variants.iter().map(|variant| variant.ident.to_string());
        self.enums.insert(format!("{}::{}", self.folder, item.ident), variants.clone().collect());
        self.enums.insert(item.ident.to_string(), variants.collect());
    }

    fn visit_expr_call(&mut self, call: &syn::ExprCall) {
        if matches!(&*call.func, syn::Expr::Path(name) if name.path.segments.last().is_some_and(|it| it.ident == "message_id" || it.ident == "id_for"))
        {
            self.kinds.extend(literal(call.args.first()));
        }
        visit::visit_expr_call(self, call);
    }

    fn visit_expr_method_call(&mut self, call: &syn::ExprMethodCall) {
        let first = literal(call.args.first());
        match call.method.to_string().as_str() {
            "named" => self.kinds.extend(first),
            "get" => self.lookups.extend(first.map(|id| (id, Some(BTreeSet::new())))),
            "with" => self.lookups.extend(first.map(|id| (id, variables(call.args.get(1))))),
            name if name.ends_with("_button") => {
                self.lookups.extend(first.or(literal(call.args.get(1))).map(|id| (id, None)));
            }
            _ => {}
        }
        visit::visit_expr_method_call(self, call);
    }
}

impl Asked {
    fn by(sources: impl IntoIterator<Item = Source>) -> Self {
        let mut asked = Self::default();
        for source in sources {
            asked.folder = source.module.iter().nth_back(1).cloned().unwrap_or_default();
            asked.visit_file(&source.syntax);
        }
        asked
    }

    fn by_the_engine() -> Self {
        let has_words = |source: &Source| !source.module.starts_with(&["kit".into(), "art".into()]);
        let engine = Self::by(sources("solitaire_engine").into_iter().filter(has_words));
        let all =
            ["solitaire_core", "solitaire_data", "solitaire_engine"].into_iter().flat_map(sources);
        Self { enums: Self::by(all).enums, ..engine }
    }

    /// The ids that are made from the names of enums' variants.
    fn made_ids(&self) -> BTreeSet<String> {
        let ids_of = |&(kind, name, others): &(&'static str, &str, &'static [&str])| {
            let variants = self.enums[name].iter().filter(move |it| !others.contains(&it.as_str()));
            variants.map(move |variant| format!("{kind}-{}", id_part(kind, variant)))
        };
        let actions =
            Keymap::default().actions().into_iter().map(|it| format!("action-{}", it.kind()));
        let ids: Vec<String> = KINDS.iter().flat_map(ids_of).collect();
        let with_ending = |(kind, ending): (&'static str, &'static str)| {
            ids.iter().filter(move |id| id.starts_with(kind)).map(move |id| format!("{id}{ending}"))
        };
        let longer = [("cause-", "-risk"), ("habit-", "-advice"), ("puzzle-goal-", "-detail")]
            .into_iter()
            .flat_map(with_ending);
        let lessons = Lesson::all().flat_map(|it| {
            ["", "-idea", "-why", "-miss"].map(|ending| format!("lesson-{}{ending}", it.id()))
        });
        longer.chain(ids.clone()).chain(lessons).chain(actions).chain(ids_of_games()).collect()
    }

    /// What it asks for and `messages` lack.
    fn missing(&self, messages: &BTreeMap<String, BTreeSet<String>>) -> Vec<String> {
        let looks_like_an_id = |text: &&String| {
            text.trim_matches('-').contains('-')
                && text.chars().all(|c| c.is_ascii_lowercase() || c == '-')
        };
        let ids =
            self.literals.iter().filter(looks_like_an_id).filter(|id| !self.kinds.contains(*id));
        let ids = ids.cloned().chain(self.made_ids()).filter(|id| !messages.contains_key(id));
        let lookups = self.lookups.iter().filter(|(id, given)| {
            let needed =
                messages.get(id).map(|needed| needed.iter().filter(|name| *name != "note"));
            needed.is_none_or(|mut needed| {
                given.as_ref().is_some_and(|given| needed.any(|it| !given.contains(it)))
            })
        });
        let kinds = self.kinds.iter().filter(|kind| {
            KINDS.iter().all(|(known, ..)| known != kind)
                && *kind != "lesson"
                && !KINDS_OF_GAMES.contains(&kind.as_str())
        });
        let missing = ids.chain(lookups.map(|(id, _)| id.clone())).chain(kinds.cloned());
        missing.collect::<BTreeSet<_>>().into_iter().collect()
    }
}

#[test]
fn every_language_has_the_same_messages_with_the_same_variables() {
    let english = messages(Language::English);
    for language in Language::ALL {
        let other = messages(language);
        let ids = english.keys().chain(other.keys());
        let differing: Vec<_> = ids.filter(|id| english.get(*id) != other.get(*id)).collect();
        assert!(differing.is_empty(), "{language:?} differs in {differing:?}");
    }
}

#[test]
fn no_message_is_unused() {
    let asked = Asked::by_the_engine();
    let used = &(&asked.made_ids() | &asked.literals) | &optional_ids();
    let unused: Vec<_> =
        messages(Language::English).into_keys().filter(|id| !used.contains(id)).collect();
    assert!(unused.is_empty(), "{unused:?}");
}

#[test]
fn no_message_is_missing_and_the_loss_of_any_would_be_noticed() {
    let (english, asked) = (messages(Language::English), Asked::by_the_engine());
    assert_eq!(asked.missing(&english), [""; 0]);
    let optional = &optional_ids() - &asked.made_ids();
    let unnoticed = english.keys().filter(|&id| !optional.contains(id)).filter(|&id| {
        let mut fewer = english.clone();
        fewer.remove(id);
        asked.missing(&fewer).is_empty()
    });
    assert_eq!(unnoticed.collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn a_misspelt_id_a_forgotten_variable_and_an_unlisted_kind_are_noticed() {
    let (english, enums) = (messages(Language::English), Asked::by_the_engine().enums);
    for code in [
        r#"words.get("clsoe")"#,
        r#"["menu-tit"]"#,
        r#"vec![words.with("deal", [("n", 1)])]"#,
        r#"words.named("suit", it)"#,
    ] {
        let asked = Asked::by([Source::parse(Vec::new(), &format!("fn f() {{ {code}; }}"))]);
        assert_eq!(Asked { enums: enums.clone(), ..asked }.missing(&english).len(), 1, "{code}");
    }
}

#[test]
fn the_game_follows_the_system_until_a_language_is_chosen() {
    for (locales, undo) in [
        (&["de-AT"][..], "Rückgängig"),
        (&["ja-JP", "pt-PT"], "Desfazer"),
        (&["C"], "Undo"),
        (&[], "Undo"),
    ] {
        let mut table = Table::with_files(&[], |launch| {
            launch.locales = locales.iter().map(|&tag| tag.into()).collect()
        });
        assert!(table.shows(undo), "{locales:?}");
    }
    let mut table = Table::with_deal(1);
    table.open_settings("Access");
    table.choose("Français");
    assert!(table.shows("Langue") && !table.shows("Settings"));
    table.press("esc");
    assert!(table.shows("Annuler"));
}

#[test]
fn numbers_dates_cards_and_plurals_are_those_of_the_language() {
    let sample = |language| {
        let strings = Strings::new(language);
        let cards = |count: u32| strings.with("pile-cards", [("count", count.into())]);
        let date = strings.date("2027-03-04".parse().unwrap());
        [strings.number(-1_234_567), date, strings.card("QH".parse().unwrap()), cards(1), cards(2)]
            .join("|")
    };
    assert_eq!(sample(Language::English), "−1,234,567|4 Mar 2027|queen of hearts|1 card|2 cards");
    assert_eq!(sample(Language::German), "−1.234.567|4. März 2027|Herz-Dame|1 Karte|2 Karten");
}

#[test]
fn a_run_is_called_a_run_and_german_declines_its_cards() {
    let [jack, ace] = ["JS", "AH"].map(|card| card.parse().unwrap());
    let run = Reason::MakesPlaceFor(MovedCards { head: jack, kind: MovedKind::Run });
    let [english, german] = [Language::English, Language::German].map(Strings::new);
    assert_eq!(
        english.reason(run),
        "That gives the run headed by the jack of spades somewhere to go."
    );
    assert_eq!(german.reason(run), "Das schafft Platz für die Folge ab dem Pik-Buben.");
    assert_eq!(
        german.reason(Reason::UncoversFor(jack, ace)),
        "Das legt den Pik-Buben frei, und darauf wartet das Herz-Ass."
    );
}
