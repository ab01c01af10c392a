//! Plays the journeys in `tests/scripts`, which the Kotlin and Swift tests play too.

use std::fs;
use std::path::Path;

use crate::phone::Phone;

fn cells(text: &str) -> Vec<(i32, i32)> {
    let numbers: Vec<i32> = text.split(' ').map(|number| number.parse().unwrap()).collect();
    numbers.chunks(2).map(|pair| (pair[0], pair[1])).collect()
}

fn step(phone: &mut Phone, line: &str) {
    let (verb, rest) = line.split_once(' ').unwrap_or((line, ""));
    let (id, value) = rest.split_once(' ').unwrap_or((rest, ""));
    match verb {
        "press" => phone.press(rest),
        "adjust" => phone.adjust(id, value.parse().unwrap()),
        "type" => phone.type_in(id, value),
        "back" => phone.back(),
        "key" => phone.key(rest),
        "swipe" => phone.swipe(rest),
        "tap" => cells(rest).into_iter().for_each(|(x, y)| phone.tap(x, y)),
        "hold" | "drag" => phone.drag(&cells(rest), 1000),
        "stroke" => phone.drag(&cells(rest), 0),
        "clipboard" => phone.clipboard = rest.replace("\\n", "\n"),
        "relaunch" => phone.relaunch(),
        "await" => phone.await_name(rest),
        "await-text" => phone.until(|phone| phone.shows(rest)),
        "screen" => assert_eq!(phone.name(), rest),
        "stat" => assert_eq!(phone.stat(id), value),
        "shows" => phone.assert_shows(rest),
        "screenshot" => {}
        _ => panic!("unknown step"),
    }
    phone.settle();
}

#[test]
fn every_script_reaches_the_screens_that_it_names() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/scripts");
    let mut paths: Vec<_> = fs::read_dir(folder).unwrap().map(|it| it.unwrap().path()).collect();
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "journey"));
    assert!(!paths.is_empty());
    for path in paths {
        let mut phone = Phone::new();
        for (index, line) in fs::read_to_string(&path).unwrap().lines().enumerate() {
            if !line.is_empty() && !line.starts_with('#') {
                println!("{}:{}: {line}", path.display(), index + 1);
                step(&mut phone, line);
            }
        }
    }
}
