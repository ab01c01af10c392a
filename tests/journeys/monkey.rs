//! Seeded random events and gestures: nothing panics, and there is always a way home.

use pushbox_core::{Event, TouchPhase};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::phone::{Phone, VIEW};

const TEXTS: [&str; 9] = [
    "",
    "3",
    "12",
    "-1",
    "99999999999999999999",
    "rrUdL",
    "'); --\u{1b}[2J仓",
    "#####\n#@$.#\n#####",
    "password",
];
const KEYS: [&str; 12] =
    ["left", "up", "right", "down", "enter", "escape", "backspace", " ", "z", "h", "f", "+"];
const PHASES: [TouchPhase; 5] = [
    TouchPhase::Began,
    TouchPhase::Moved,
    TouchPhase::Moved,
    TouchPhase::Ended,
    TouchPhase::Cancelled,
];

fn fidget(phone: &mut Phone, random: &mut ChaCha8Rng) {
    let id = phone.ids().choose(random).cloned().unwrap_or_default();
    let text = (*TEXTS.choose(random).unwrap()).to_owned();
    let [here, there] = [(); 2].map(|()| VIEW.map(|side| random.random_range(-20.0..side + 20.0)));
    let on_board = phone.app.session().is_some() && phone.update.prompt.is_none();
    match random.random_range(0..if on_board { 100 } else { 50 }) {
        0..26 => phone.send(Event::Press { id }),
        26..30 => phone.send(Event::Adjust { id, value: random.random_range(-2..40) }),
        30..35 => phone.type_in(&id, &text),
        35..39 => phone.back(),
        39..42 => phone.key(KEYS.choose(random).unwrap()),
        42..45 => phone.wait(random.random_range(0..1500)),
        45 => phone.send(Event::Pasted { text }),
        46 => phone.send(Event::Opened { name: String::new(), bytes: text.into_bytes() }),
        47 => phone.resize(*[VIEW, VIEW, [800.0, 300.0], [0.0, f32::NAN]].choose(random).unwrap()),
        48 => {
            phone.send(Event::Pause);
            phone.surroundings.screen_reader = random.random();
            phone.surroundings.unix_seconds += random.random_range(0..100_000);
            phone.resume();
        }
        49 => phone.relaunch(),
        50..70 => phone.trace(&[here], *[30, 30, 700].choose(random).unwrap(), 0),
        70..82 => phone.trace(&[here, there], random.random_range(0..400), 60),
        82..92 => phone.key(KEYS[..5].choose(random).unwrap()),
        _ => phone.touch(random.random_range(0..3), *PHASES.choose(random).unwrap(), here),
    }
}

/// The core turns a panic into a prompt or an empty frame, so that is what to look for.
fn check(phone: &Phone) {
    let broken =
        phone.name() == "failure" || phone.shows("went wrong inside") || phone.shows("内部出错");
    assert!(!broken, "{:?}", phone.texts());
    if phone.app.session().is_some() {
        assert!(phone.frame().cell > 0);
    }
}

fn walk_home(phone: &mut Phone) {
    for _ in 0..40 {
        if phone.name() == "working" {
            phone.back();
            phone.until(|phone| phone.name() != "working");
        } else if phone.update.prompt.is_some() || !phone.update.trail.is_empty() {
            phone.back();
        } else {
            return;
        }
    }
    panic!("no way out of {}: {:?}", phone.name(), phone.ids());
}

/// `PUSHBOX_SEEDS` makes the run longer.
#[test]
fn random_events_never_panic_and_never_trap_the_player() {
    for seed in 0..std::env::var("PUSHBOX_SEEDS").map_or(6, |seeds| seeds.parse().unwrap()) {
        println!("seed {seed}");
        let (mut phone, mut random) = (Phone::new(), ChaCha8Rng::seed_from_u64(seed));
        for _ in 0..12 {
            for _ in 0..random.random_range(5..120) {
                fidget(&mut phone, &mut random);
                check(&phone);
            }
            walk_home(&mut phone);
            assert_eq!(phone.name(), "home");
        }
    }
}
