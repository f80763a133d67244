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
