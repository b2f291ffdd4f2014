use rand::{RngExt, seq::IndexedRandom};
use solitaire_core::solver::klondike::fair::FairPlayer;

use super::*;

/// Seeded games of every length, under every kind of rules.
fn shared_games(count: u64) -> impl Iterator<Item = (SharedGame, String)> {
    (0..count).map(|seed| {
        let mut rng = StdRng::seed_from_u64(seed);
        let scoring = [Scoring::Standard, Scoring::Vegas, Scoring::None][seed as usize % 3];
        let rules = rules([1, 3][seed as usize % 2], [0, 0, 1, 3, 255][seed as usize % 5], scoring);
        let deal = DealNumber::random(&mut rng);
        let mut game = GameState::new(rules.deal(deal));
        for _ in 0..seed % 40 {
            if let Some(&mv) = game.board().legal_moves().choose(&mut rng) {
                game.play(mv).unwrap();
            }
        }
        if seed % 4 == 1 {
            game.play_text(&write_moves(&FairPlayer::QUICK.play_out(game.board(), seed))).unwrap();
        }
        let line = SharedGame::game_line(deal, &game).unwrap();
        (SharedGame { deal, game }, line)
    })
}

fn refusal(text: &str) -> ShareError {
    text.parse::<SharedGame>().unwrap_err()
}

/// `start` with the check that makes it whole, as a forger would add it.
pub fn forged(start: &str) -> String {
    let sum = start.bytes().fold(0, |sum, byte| (sum * 131 + usize::from(byte)) % 1_048_573);
    let digit = |shift: usize| char::from(b"0123456789abcdefghjkmnpqrstvwxyz"[sum >> shift & 31]);
    format!("{start}-{}", String::from_iter([15, 10, 5, 0].map(digit)))
}

#[test]
fn a_line_means_the_same_in_every_release() {
    let vegas = rules(3, 3, Scoring::Vegas);
    assert_eq!(SharedGame::deal_line("617".parse().unwrap(), vegas), "ferrous1-617-3v3-t8rs");
    let played = game(1, Rules::default(), "6f 7f 71 72 74 + w3 53");
    assert_eq!(SharedGame::game_line(DealNumber::MIN, &played).unwrap(), "ferrous1-1-1s-nfbg-h2hf");
}

#[test]
fn any_game_comes_back_from_its_line_whatever_a_chat_does_to_it() {
    let mut rng = StdRng::seed_from_u64(0);
    let gaps = ["", "", "", "", " ", "\r\n", "\t", "\u{a0}", "\u{200b}", "\u{ad}"];
    for (shared, line) in shared_games(200) {
        assert_eq!(line.parse(), Ok(shared.clone()));
        assert!(line.len() <= 32 + shared.game.moves().len(), "{line}");
        let mut pasted = String::from("\u{feff}");
        for character in line.chars() {
            pasted.push(if rng.random() { character.to_ascii_uppercase() } else { character });
            pasted.push_str(gaps.choose(&mut rng).unwrap());
        }
        assert_eq!(pasted.parse(), Ok(shared));
    }
}

/// Messages, with `@` where the code goes.
const MESSAGES: [&str; 18] = [
    "try @ and tell me",
    "Ferrous Solitaire daily, 4 Jan 2027 (Easy): Won in 2:03, scoring 5,000. Streak: 1. @",
    "Ferrous 2 reads ferrous1 codes, such as @.",
    "@, a well-known one",
    "@ - go",
    "this one—@—is hard",
    "\"@\"",
    "„@“ oder «so»",
    "(@)!",
    "`@`",
    "```text\n@\n```",
    "**@** _or_ ~~not~~",
    "_@_",
    "[my game](https://example.org/play?code=@&from=chat#top)",
    "https://example.org/?text=try%20@%20now",
    "<b>@</b>",
    "これを試して@どう？",
    "- 🎉@🎉\n- 2 more",
];

#[test]
fn a_code_is_found_in_any_message_however_it_is_written() {
    for (shared, line) in shared_games(24) {
        let (start, end) = line.split_at(line.len() - 1 - shared.deal.get() as usize % 20);
        let full_width = |c| char::from_u32(u32::from(c) + 0xfee0).unwrap();
        let hyphens = ["\u{2010}", "\u{2011}", "–", "—", "−", "\\-", "%2D", " - "];
        let gaps = ["\n", "\r\n  ", "\n> > ", "\u{ad}", "\u{200b}", "\u{202c}"];
        let codes = [line.clone(), line.to_uppercase(), line.chars().map(full_width).collect()]
            .into_iter()
            .chain(hyphens.map(|hyphen| line.replace('-', hyphen)))
            .chain(gaps.map(|gap| format!("{start}{gap}{end}")));
        for code in codes {
            for text in MESSAGES.map(|message| message.replace('@', &code)) {
                assert_eq!(text.parse().as_ref(), Ok(&shared), "{text}");
            }
        }
    }
}

#[test]
fn a_bad_code_in_a_message_is_refused_with_its_cause() {
    for line in ["ferrous1-617-3v3-t8rs", "ferrous1-1-1s-nfbg-h2hf"] {
        for message in MESSAGES {
            let refusal = |code: &str| refusal(&message.replace('@', code));
            for cut in 1..4 {
                assert_eq!(refusal(&line[..line.len() - cut]), ShareError::CutOff, "{message}");
            }
            assert_eq!(refusal(&line.replace("s1-", "s1-9")), ShareError::Damaged, "{message}");
            assert_eq!(refusal(&line.replace("s1-", "s2-")), ShareError::NewerVersion, "{message}");
        }
    }
}

#[test]
fn words_that_spell_the_name_with_the_end_of_a_code_do_not_hide_it() {
    let lines = (1..).map(|deal| forged(&format!("ferrous1-{deal}-1s")));
    for (end, words) in ["f", "fe", "fer"].map(|end| (end, &"ferrous"[end.len()..])) {
        let line = lines.clone().find(|line| line.ends_with(end)).unwrap();
        assert_eq!(format!("{line} {words}").parse(), Ok(line.parse::<SharedGame>().unwrap()));
    }
}

#[test]
fn of_several_codes_the_first_good_one_is_read() {
    let [first, second] = ["ferrous1-617-3v3-t8rs", "ferrous1-1-1s-nfbg-h2hf"];
    for before in ["", "ferrous1-1-1s-nf", "ferrous1-671-3v3-t8rs", "ferrous2-617"] {
        for between in ["", " ", "-", ", or ", "\n"] {
            let text = [before, first, second].join(between);
            assert_eq!(text.parse::<SharedGame>().unwrap(), first.parse().unwrap(), "{text}");
        }
    }
}

#[test]
fn a_line_that_is_cut_or_changed_anywhere_never_opens_another_game() {
    let mut rng = StdRng::seed_from_u64(0);
    for (_, line) in shared_games(60) {
        for at in 0..line.len() {
            let (before, after) = (&line[..at], &line[at + 1..]);
            let other = ["0", "7", "k", "z", "-", "é", "!", ""].choose(&mut rng).unwrap();
            for text in [before.into(), format!("{before}{other}{after}")] {
                assert!(text == line || text.parse::<SharedGame>().is_err(), "{text}");
            }
        }
    }
}

#[test]
fn forged_moves_are_refused_or_legal() {
    let mut rng = StdRng::seed_from_u64(0);
    let mut opened = 0;
    for length in (1..12).cycle().take(2000) {
        let moves: String = (0..length).map(|_| rng.random_range('0'..='9')).collect();
        match forged(&format!("ferrous1-1-1s-{moves}")).parse::<SharedGame>() {
            Ok(shared) => opened += usize::from(!shared.game.moves().is_empty()),
            Err(why) => assert!(matches!(why, ShareError::IllegalMove(_)), "{moves}: {why}"),
        }
    }
    assert!(opened > 0);
}

#[test]
fn each_refusal_names_its_cause() {
    use ShareError::*;
    let line = forged("ferrous1-617-1s");
    for (text, cause) in [
        (" \r\n".into(), Empty),
        (format!("{line}{}", " ".repeat(SharedGame::MAX_BYTES)), TooLong),
        ("see you at six".into(), NotAGame),
        ("Ferrous Solitaire".into(), NotAGame),
        ("ferrous2:anything".into(), NewerVersion),
        ("Ferrous 2 is out, after Ferrous 0.2.0".into(), NotAGame),
        (line.replace("617", "6.17"), StrayCharacter('.')),
        (line[..line.len() - 1].into(), CutOff),
        ("ferrous1-".repeat(SharedGame::MAX_BYTES / 9), CutOff),
        ("ferrous1".into(), CutOff),
        (line.replace("617", "671"), Damaged),
        (format!("{line}0"), Damaged),
        (format!("{}0", forged("ferrous1-1-1s-nfbg")), Damaged),
        ("ferrous1-1-1s-nfbgnfbg".into(), CutOff),
        (forged("ferrous1-0-1s"), BadDeal),
        (forged("ferrous1-1-2s"), BadRules),
        (forged("ferrous1-1-1s0"), BadRules),
        (forged("ferrous1-1-1s-u"), StrayCharacter('u')),
        (forged("ferrous1-1-1s-01"), IllegalMove(1)),
    ] {
        assert_eq!(refusal(&text), cause, "{text}");
    }
}

#[test]
fn the_longest_game_that_is_shared_can_be_pasted() {
    let mut game = game(1, Rules::default(), &"+ ".repeat(SharedGame::MAX_MOVES));
    let line = SharedGame::game_line(DealNumber::MIN, &game).unwrap();
    assert_eq!(line.parse::<SharedGame>().unwrap().game.moves(), game.moves());

    let (start, _) = line.rsplit_once('-').unwrap();
    assert_eq!(refusal(&forged(&format!("{start}z"))), ShareError::TooManyMoves);
    game.draw().unwrap();
    assert_eq!(SharedGame::game_line(DealNumber::MIN, &game), Err(ShareError::TooManyMoves));
}
