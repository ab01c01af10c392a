//! Trains the SameGame network by temporal differences, on dealt boards.
//!
//! `cargo run --release -p bubbles --example train -- OUT new|resume WIDTH GAMES RATE`
//!
//! A narrow beam searches each board, and every position that it expands is taught a blend of the
//! values that were found beyond it. `resume` starts from the network that is built in.

use std::array::from_fn;
use std::error::Error;

use bubbles::training::{FEATURES, Features, HIDDEN, Network, Visit, play};
use bubbles::{Game, Style};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

type Rows = [[f32; HIDDEN]; FEATURES + 1];
const ZERO: Rows = [[0.0; HIDDEN]; FEATURES + 1];

/// How far a lesson looks ahead: 0 is the next position, and 1 the end of the search.
const LAMBDA: f32 = 0.9;
/// How much of the error that rivals share is ignored. A beam needs only their order.
const CENTRING: f32 = 0.75;
/// Weights out of the hidden units are in points, so they take steps this much larger.
const POINTS: f32 = 300.0;

/// Features rise and fall together. Learning is far faster on combinations of them that do not.
struct Whitening([[f32; FEATURES]; FEATURES]);

impl Whitening {
    /// Gram-Schmidt over the samples: each row is a feature, less what earlier ones say of it.
    fn of(samples: &[Features]) -> Whitening {
        let mut rows = [[0.0; FEATURES]; FEATURES];
        let mut done: Vec<Vec<f32>> = Vec::new();
        let mean = |a: &[f32], b: &[f32]| {
            (a.iter().zip(b).map(|(&a, &b)| f64::from(a * b)).sum::<f64>() / a.len() as f64) as f32
        };
        for feature in 0..FEATURES {
            let mut values: Vec<f32> = samples.iter().map(|sample| sample[feature]).collect();
            let mut row = [0.0; FEATURES];
            row[feature] = 1.0;
            for (earlier, earlier_row) in done.iter().zip(&rows) {
                let shared = mean(&values, earlier);
                values.iter_mut().zip(earlier).for_each(|(value, part)| *value -= shared * part);
                row.iter_mut().zip(earlier_row).for_each(|(value, part)| *value -= shared * part);
            }
            let size = mean(&values, &values).sqrt().max(0.2);
            rows[feature] = row.map(|value| value / size);
            done.push(values.iter().map(|value| value / size).collect());
        }
        Whitening(rows)
    }

    /// A gradient by the features, as a gradient by their combinations.
    fn gradient(&self, raw: &Rows) -> Rows {
        let mut white = ZERO;
        for (white, mix) in white.iter_mut().zip(&self.0) {
            mix.iter().zip(raw).for_each(|(&share, raw)| add(white, raw, share));
        }
        white[FEATURES] = raw[FEATURES];
        white
    }

    /// Applies a step given in terms of the combinations.
    fn step(&self, network: &mut Network, step: &Rows) {
        for (step, mix) in step.iter().zip(&self.0) {
            mix.iter().zip(&mut network.0).for_each(|(&share, row)| add(row, step, share));
        }
        add(&mut network.0[FEATURES], &step[FEATURES], POINTS);
    }
}

fn add(sum: &mut [f32; HIDDEN], row: &[f32; HIDDEN], times: f32) {
    sum.iter_mut().zip(row).for_each(|(sum, value)| *sum += times * value);
}

/// Adds one search's lessons to `gradient`.
fn learn(network: &Network, visits: &[Visit], gradient: &mut Rows) {
    let hidden: Vec<_> = visits.iter().map(|visit| network.hidden(&visit.features)).collect();
    let values: Vec<f32> = visits
        .iter()
        .zip(&hidden)
        .map(|(visit, hidden)| visit.score as f32 + network.points(hidden))
        .collect();
    // For each position: its best move's value unless that move was followed, and the best followed.
    let mut targets: Vec<(f32, f32)> =
        visits.iter().map(|visit| (visit.best_move, f32::MIN)).collect();
    let mut errors = vec![0.0; visits.len()];
    for (index, visit) in visits.iter().enumerate().rev() {
        errors[index] = targets[index].0.max(targets[index].1) - values[index];
        if let Some(parent) = visit.parent {
            let (unfollowed, followed) = &mut targets[parent];
            *followed = followed.max(values[index] + LAMBDA * errors[index]);
            if values[index] > *unfollowed - 0.1 {
                *unfollowed = f32::MIN;
            }
        }
    }
    let mut first = 0;
    for rivals in visits.chunk_by(|a, b| a.level == b.level) {
        let shared = errors[first..first + rivals.len()].iter().sum::<f32>() / rivals.len() as f32;
        for (index, visit) in (first..).zip(rivals) {
            let (error, hidden) =
                ((errors[index] - CENTRING * shared).clamp(-300.0, 300.0), &hidden[index]);
            let inward =
                from_fn(|unit| if hidden[unit] > 0.0 { network.0[FEATURES][unit] } else { 0.0 });
            for (input, row) in visit.features.iter().zip(gradient.iter_mut()) {
                add(row, &inward, error * input);
            }
            add(&mut gradient[FEATURES], hidden, error);
        }
        first += rivals.len();
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [out, start, width, games, rate] = arguments.as_slice() else {
        return Err("give OUT new|resume WIDTH GAMES RATE".into());
    };
    let (width, games, rate): (usize, usize, f32) = (width.parse()?, games.parse()?, rate.parse()?);
    let mut random = ChaCha8Rng::seed_from_u64(games as u64);
    let mut deal = ChaCha8Rng::seed_from_u64(random.next_u64());
    let mut game = |network: &Network| {
        play(&Game::new(Style::SameGame, deal.next_u64()), network, width).ok_or("no move")
    };
    let mut network = Network::trained();

    let mut samples = Vec::new();
    for _ in 0..20 {
        samples.extend(game(&network)?.0.into_iter().map(|visit| visit.features));
    }
    let whitening = Whitening::of(&samples);
    if start == "new" {
        network = Network(ZERO);
        let mut noise = || (random.next_u32() as f32 / u32::MAX as f32 - 0.5) * 0.25;
        whitening.step(&mut network, &from_fn(|_| from_fn(|_| noise())));
    }
    // Adam, with a rate that falls to nothing.
    let (mut mean, mut square, mut total) = (ZERO, ZERO, 0);
    for done in 1..=games {
        let mut gradient = ZERO;
        let (visits, end) = game(&network)?;
        learn(&network, &visits, &mut gradient);
        total += i64::from(end);
        let gradient = whitening.gradient(&gradient);
        let rate = rate * (1.0 - done as f32 / games as f32) * (done as f32 / 300.0).min(1.0);
        let step = from_fn(|row| {
            from_fn(|unit| {
                let (mean, square) = (&mut mean[row][unit], &mut square[row][unit]);
                *mean += 0.1 * (gradient[row][unit] - *mean);
                *square += 0.005 * (gradient[row][unit].powi(2) + 1.0 - *square);
                rate * *mean / square.sqrt()
            })
        });
        whitening.step(&mut network, &step);
        let tenth = games.div_ceil(10);
        if done % tenth == 0 {
            eprintln!("mean score {}", std::mem::take(&mut total) / tenth as i64);
        }
    }
    let bytes: Vec<u8> =
        network.0.as_flattened().iter().flat_map(|weight| weight.to_le_bytes()).collect();
    Ok(std::fs::write(out, bytes)?)
}
