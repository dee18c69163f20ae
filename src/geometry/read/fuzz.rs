//! Seeded mutation of files, for the tests of the parsers.

/// What breaks parsers most often, when it replaces a word.
const WORDS: [&str; 14] =
    ["0", "-1", "1", "3", "0.0", "1e-300", "1e11", "1e308", "nan", "4294967295", "99999999999999999999", "", "é", ".."];

/// The number of cases to run: `JOINTFMU_FUZZ` times the usual.
pub fn cases(usual: usize) -> usize {
    usual * std::env::var("JOINTFMU_FUZZ").map_or(1, |factor| factor.parse().expect("JOINTFMU_FUZZ is a whole number"))
}

/// The file with up to three changes to its bytes, words or lines.
pub fn mutated(original: &[u8], random: &mut fastrand::Rng) -> Vec<u8> {
    let mut bytes = original.to_vec();
    for _ in 0..random.usize(1..=3) {
        if bytes.is_empty() {
            break;
        }
        let (at, other) = (random.usize(..bytes.len()), random.usize(..bytes.len()));
        let around = |at: usize, inside: fn(&u8) -> bool| {
            at - bytes[..at].iter().rev().take_while(|byte| inside(byte)).count()
                ..at + bytes[at..].iter().take_while(|byte| inside(byte)).count()
        };
        let word = |at| around(at, |byte| byte.is_ascii_alphanumeric() || b"._-".contains(byte));
        let line = |at| around(at, |&byte| byte != b'\n');
        let digit = bytes[at..].iter().position(u8::is_ascii_digit).map_or(at, |ahead| at + ahead);
        let (range, with) = match random.u8(..10) {
            0 => (at..at + 1, vec![random.u8(..)]),
            1 if random.bool() => (at..bytes.len(), Vec::new()),
            1 => (at..at + 1, Vec::new()),
            2 | 3 => (line(at), Vec::new()),
            4 => (line(at), bytes[line(other)].to_vec()),
            5 => (word(at), bytes[word(other)].to_vec()),
            _ => (word(digit), WORDS[random.usize(..WORDS.len())].into()),
        };
        bytes.splice(range, with);
    }
    bytes
}
