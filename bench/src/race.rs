//! Timing with criterion.

use std::fmt::Debug;
use std::fs;
use std::hint::black_box;
use std::path::PathBuf;
use std::time::Duration;

use criterion::{Bencher, Criterion, SamplingMode};

/// Contenders take turns this many times, so that a slow spell of the machine spares nobody.
const ROUNDS: usize = 4;

/// One way to do some work, and the answer `A` that it gives.
pub struct Contender<'a, A> {
    name: &'static str,
    answer: A,
    measure: Box<dyn FnMut(&mut Bencher<'_>) + 'a>,
}

/// Times `work` on `state`. Its answer is what `answer` makes of the state and result of one run.
pub fn contender<'a, S: 'a, R, A>(
    name: &'static str,
    mut state: S,
    work: impl Fn(&mut S) -> R + 'a,
    answer: impl FnOnce(&S, R) -> A,
) -> Contender<'a, A> {
    let result = work(&mut state);
    let answer = answer(&state, result);
    let measure = move |bencher: &mut Bencher<'_>| bencher.iter(|| work(black_box(&mut state)));
    Contender { name, answer, measure: Box::new(measure) }
}

pub struct Stopwatch {
    criterion: Criterion,
    directory: PathBuf,
    runs: usize,
}

impl Stopwatch {
    /// Criterion keeps its samples in `directory`.
    pub fn new(directory: PathBuf) -> Self {
        let _ = fs::remove_dir_all(&directory);
        let criterion = Criterion::default()
            .output_directory(&directory)
            .sample_size(10)
            .nresamples(1001)
            .warm_up_time(Duration::from_millis(40))
            .measurement_time(Duration::from_millis(160));
        Self { criterion, directory, runs: 0 }
    }

    /// Checks that the answers agree, and gives each contender's best median in seconds.
    pub fn race<A: PartialEq + Debug, const N: usize>(
        &mut self,
        work: &str,
        mut contenders: [Contender<'_, A>; N],
    ) -> [(&'static str, f64); N] {
        let mut times = contenders.each_ref().map(|contender| {
            assert!(
                contender.answer == contenders[0].answer,
                "{} disagrees: {work}",
                contender.name
            );
            (contender.name, f64::INFINITY)
        });
        println!("{work}");
        for _ in 0..ROUNDS {
            for (contender, (_, best)) in contenders.iter_mut().zip(&mut times) {
                *best = best.min(self.median(contender));
            }
        }
        times
    }

    fn median<A>(&mut self, contender: &mut Contender<'_, A>) -> f64 {
        self.runs += 1;
        let mut group = self.criterion.benchmark_group(self.runs.to_string());
        group.sampling_mode(SamplingMode::Flat).bench_function("time", &mut contender.measure);
        group.finish();
        let path = self.directory.join(format!("{}/time/new/estimates.json", self.runs));
        let estimates: serde_json::Value =
            serde_json::from_slice(&fs::read(path).unwrap()).unwrap();
        estimates["median"]["point_estimate"].as_f64().unwrap() * 1e-9
    }
}
