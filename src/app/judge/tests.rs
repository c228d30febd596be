use dp::{Datum, Value};
use num_rational::BigRational;

use super::*;

const CHANCE: Sort = Sort::Chance { is_shown_as_percent: false };

fn fraction(top: i64, bottom: i64) -> BigRational {
    BigRational::new(top.into(), bottom.into())
}

fn mark(text: &str, sort: Sort, right: &Value) -> Result<bool, String> {
    Typed::read(text, sort)?.is_right(right, &[])
}

#[test]
fn a_decimal_must_be_rightly_rounded_whether_the_value_is_a_fraction_or_a_float() {
    for right in [Value::Ratio(fraction(37, 54).into()), Value::Float(37.0 / 54.0)] {
        for text in ["37/54", "74/108", "0.7", "0.69", "0,685", ".6852", "68.5%", "69%", "68.5"] {
            assert_eq!(mark(text, CHANCE, &right), Ok(true), "{text}");
        }
        for text in ["0.688", "0.68", "0.686", "0.690", "68%", "685/1000", "1"] {
            assert_eq!(mark(text, CHANCE, &right), Ok(false), "{text}");
        }
    }
    let eighth = Value::Ratio(fraction(1, 8).into());
    assert_eq!(
        [mark("0.12", CHANCE, &eighth), mark("0.13", CHANCE, &eighth)],
        [Ok(true), Ok(true)]
    );
    assert!(mark("1.0", CHANCE, &Value::Float(0.99)).unwrap_err().contains("more digits"));
}

#[test]
fn a_whole_number_must_be_exact_however_large() {
    let right = Value::Int(999_999_999_999);
    for sort in [Sort::Whole, Sort::Number] {
        assert_eq!(mark("999,999,999,999", sort, &right), Ok(true));
        assert_eq!(mark("999999999999.0", sort, &right), Ok(true));
        assert_eq!(mark("999999999999.1", sort, &right), Ok(false));
        assert_eq!(mark("1.0e12", sort, &right), Ok(false));
    }
}

#[test]
fn code_agrees_across_types_but_not_across_values() {
    let agrees = |own, right| agree(&own, &right);
    assert!(agrees(Datum::Bool(true), Datum::Int(1)));
    assert!(agrees(Datum::Float(0.1 + 0.2), Datum::Fraction(fraction(3, 10))));
    assert!(agrees(Datum::List(vec![Datum::Float(2.0)]), Datum::Tuple(vec![Datum::Int(2)])));
    assert!(!agrees(Datum::Float(0.300_001), Datum::Fraction(fraction(3, 10))));
    assert!(!agrees(Datum::Float(1e10 + 1.0), Datum::Int(10_000_000_000)));
    assert!(!agrees(Datum::Str("1".into()), Datum::Int(1)));
    assert!(!agrees(Datum::Float(f64::NAN), Datum::Float(1.0)));
}

#[test]
fn only_a_number_that_can_be_no_real_value_stands_for_infinity() {
    let stands = |own, values: [f64; 3]| {
        StandIns::among(values, 7.0).allow(&Value::Int(own), &Value::Float(f64::INFINITY))
    };
    let values = [0.0, 3.0, f64::INFINITY];
    assert_eq!(
        [999_999, 7, -1, 6, 0].map(|own| stands(own, values)),
        [true, true, true, false, false]
    );
    assert!(!stands(-1, [0.0, -3.0, 1.0]) && !stands(50, [0.0, 50.0, 1.0]));
}

#[test]
fn stored_letters_are_as_released() {
    let letters = |of: Letters| of.all().map(|(letter, _)| letter).collect::<String>();
    assert_eq!(letters(Letters::FILL_GAME), "abcdefklj");
    assert_eq!(letters(Letters::FILL_SERIES), "abghij");
    assert_eq!(Letters::FILL_PROGRAM.letter(Mistake::WRONG_BASE), 'l');
    assert_eq!(Letters::WRITE.letter(Mistake::WRONG_BASE), 'a');
    assert_eq!(Letters::WRITE.letter(Mistake::SHARED_ROWS), 'r');
    assert_eq!(Letters::WRITE.mistake('t'), Some(Mistake::WRONG_CONDITION));
}
