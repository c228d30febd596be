use super::assert_refused;
use crate::read::{chance, pair, whole, word};

#[test]
fn one_whole_number() {
    let read = |text| whole(text, "the stake", -5..=1_000_000);
    for text in [
        "10000",
        "$10,000",
        "10 000 €",
        "10,000.00",
        "10.000,00",
        "10_000",
        "1e4",
        "n = 10000",
        "+10000",
        "１００００",
    ] {
        assert_eq!(read(text), Ok(10_000), "{text}");
    }
    assert_eq!(read("100.00"), Ok(100));
    assert_eq!(read("−5"), Ok(-5));
    assert_refused(read("1.000"), &["decimal point or group thousands"]);
    for text in ["-6", "2.5", "1,5", "1 2", "1,2,3", "(5)", "x", "1000001", "99999999999999999999"]
    {
        assert_refused(read(text), &[text, "the stake", "−5 to 1,000,000"]);
    }
}

#[test]
fn a_pair() {
    let read = |text| pair(text, "a score");
    for text in ["3-1", "3–1", "3:1", "3, 1", "(3,1)", "3 1", "3 to 1", " 3 - 1 ", "dp[3][1]"] {
        assert_eq!(read(text), Ok([3, 1]), "{text}");
    }
    for text in ["1,234, 4,321", "1,234 4,321", "1234,4321", "dp[1,234][4,321]"] {
        assert_eq!(read(text), Ok([1234, 4321]), "{text}");
    }
    assert_eq!(read("1,234"), Ok([1, 234]));
    assert_refused(read("1,234,321"), &["1 and 234321", "1234 and 321"]);
    for text in ["-3-1", "3", "1,000", "1 2 3", "1.5, 2"] {
        assert_refused(read(text), &[text, "not a score"]);
    }
}

#[test]
fn a_chance() {
    let read = |text| chance(text, 1_000_000_000);
    for text in ["0.6", ".6", "0,6", "60%", "60 %", "6 / 10", "⅗", "p = 0.60", "6e-1", "６０％"]
    {
        assert_eq!(read(text), Ok([3, 5]), "{text}");
    }
    assert_eq!(read("½"), Ok([1, 2]));
    assert_eq!(read("0"), Ok([0, 1]));
    assert_eq!(read("1"), Ok([1, 1]));
    assert_eq!(read("1/1,000"), Ok([1, 1000]));
    assert_eq!(read("0.000000001"), Ok([1, 1_000_000_000]));
    assert_refused(read("60"), &["60%?"]);
    assert_refused(read("1/0"), &["zero"]);
    assert_refused(read("-0.1"), &["from 0 to 1"]);
    assert_refused(read("0.1234567891"), &["9 decimal places", "1,000,000,000"]);
    assert_refused(read("half"), &["“half”"]);
}

#[test]
fn a_word() {
    for (text, value) in [
        (" kitten\n", "kitten"),
        ("it's", "it's"),
        ("a=b", "a=b"),
        ("ｘ−1", "ｘ−1"),
        ("\"two words \"", "two words "),
        ("“kitten”", "kitten"),
        ("''", ""),
        (r"'a\'\t\u00e9\d'", "a'\té\\d"),
        ("String s = \"abc\";", "abc"),
    ] {
        assert_eq!(word(text, 10).unwrap().value, value);
    }
    assert_eq!(word("s = 'a'", 10).unwrap().skipped, ["“s =”"]);
    assert_refused(word("'abc", 10), &["no closing quote"]);
    assert_refused(word("a = \"x\", b = \"y\"", 10), &["b = \"y\"", "one string"]);
    assert_refused(word("a\nb", 10), &["more than one line"]);
    assert_refused(word(r"'\xZ'", 10), &["escape"]);
    assert_refused(word("ééé", 2), &["3 characters", "limit is 2"]);
}
