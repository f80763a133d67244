//! A short text cannot ask for a huge board.

use allocation_counter::measure;
use grid::{Format, ParseErrorKind};

#[test]
fn a_run_a_width_or_a_filling_past_the_limit_is_refused_before_memory_is_spent() {
    let tall = "x".repeat(10_000) + &"\nx".repeat(10_000);
    let cases = [
        (Format::fen(), "67108865"),
        (Format::fen(), "99999999999999999999999999/1"),
        (Format::fen(), "40000000/40000000"),
        (Format::new().run_lengths("x".repeat(1000)), "60000000"),
        (Format::new().ragged('.'), &tall),
        (Format::new().ragged('.').cols(usize::MAX), "x"),
        (Format::new().ragged('.').cols(usize::MAX).row_separator(""), "x"),
    ];
    for (format, text) in cases {
        let used = measure(|| {
            assert_eq!(format.parse::<char>(text).unwrap_err().kind(), ParseErrorKind::TooLarge)
        });
        assert!(used.bytes_max < 10_000, "{used:?}");
    }
    let wide = Format::new().ragged('.').cell_width(usize::MAX);
    assert!(measure(|| assert!(wide.parse::<String>("x").is_err())).bytes_max < 10_000);
}

fn rle() -> Format {
    Format::new().row_separator("$").repeat_counts().ragged('b')
}

#[test]
fn one_run_many_runs_and_many_pictures_are_refused_before_any_cell_is_stored() {
    let cases = [
        (Format::fen(), "60000000".into()),
        (Format::fen(), "3000000\n3000000".into()),
        (rle(), "67108865o".into()),
        (rle(), "o67108865$o".into()),
        (rle(), "9000o9000$o".into()),
        (rle(), "6000000o6000000b".repeat(10)),
        (rle(), "6000000o\n\n".repeat(20)),
        (rle().prefixes("+"), format!("60000000{}p", "+".repeat(100))),
        (Format::fen(), "6000000/".repeat(20) + "6000000"),
        (Format::fen(), "6000000\n".repeat(20)),
        (Format::fen(), "999\n".repeat(70_000)),
    ];
    for (format, text) in cases {
        let used = measure(|| {
            assert_eq!(
                format.pictures::<String>(&text).unwrap_err().kind(),
                ParseErrorKind::TooLarge
            );
        });
        assert!(used.bytes_max < 10_000, "{used:?}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn they_are_refused_under_a_cap_of_256_mb() {
    let capped = "ulimit -v 262144 && exec \"$0\" --test-threads 1 refused_before";
    let mut shell = std::process::Command::new("sh");
    let output = shell.args(["-c", capped]).arg(std::env::current_exe().unwrap()).output().unwrap();
    assert!(String::from_utf8_lossy(&output.stdout).contains("ok. 2 passed"), "{output:?}");
}

#[test]
fn long_runs_take_little_more_memory_than_their_grid() {
    let cases = [
        (Format::fen(), "1000000"),
        (Format::fen(), "500000/500000"),
        (rle().ragged('.'), "1000#999$#"),
        (rle().ragged('.'), "#999999$#"),
    ];
    for (format, text) in cases {
        let one = measure(|| assert_eq!(format.parse::<bool>(text).unwrap().len(), 1_000_000));
        let several = measure(|| assert_eq!(format.pictures::<bool>(text).unwrap().len(), 1));
        assert!(one.bytes_max.max(several.bytes_max) < 1_010_000, "{one:?} {several:?}");
    }
}
