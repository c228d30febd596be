//! Seeded programs that mix every type of number.

use super::cases::Case;
use super::{LANGUAGES, assert_none, difference, ending, real_endings};
use crate::tests::Dice;
use crate::{Language, TableChoice};

/// Rules by their letters, with ` @ ` between. `#` and a letter stands for one of that letter's.
/// The first `LEAVES` of a letter do not lead back to it.
type Grammar = [(char, &'static str)];

const LEAVES: usize = 3;

/// `I` is whole, `R` is real, `B` is a truth and `S` is a statement. `V` is a variable, `W` one that is
/// no `bool`, and `C` and `F` are constants.
/// No divisor is 0 or -1, and no real number grows too large for a `float`.
const SHARED: &Grammar = &[
    (
        'I',
        "#V @ #V @ #C @ (#I + #I) @ (#I - #I * #I) @ (#I * #I) @ (#I / (#I & ~2 | 1)) @ (- #I) @ \
         (#I % (#I & ~2 | 1)) @ (#I & #I | #I ^ #I) @ (~#I) @ (#I << (#I & 31)) @ ((#T) #I) @ \
         (#I + #I >> (#I & 31)) @ (#B ? #I : #I) @ dp[(int) (#I & 3)] @ grid[1][(int) (#I & 3)]",
    ),
    (
        'R',
        "f @ d @ #F @ (#R + #R) @ (#R - #I) @ (#R * #F) @ (#I / #F) @ (- #R) @ ((float) #I) @ \
         ((double) #I) @ ((float) #R) @ (#B ? #R : #I)",
    ),
    (
        'B',
        "t @ (#V < #V) @ (#V > #C) @ (#I <= #I) @ (#I == #I) @ (#I != #I) @ (#R >= #I) @ (!#B) @ \
         (#R < #R) @ (#B && #B || #B) @ (#B ^ #B)",
    ),
    ('V', "#W @ #W @ #W"),
    ('W', "b @ s @ c @ i @ j @ l @ dp[2]"),
    (
        'C',
        "0 @ 1 @ 7 @ (-3) @ 255 @ 'a' @ 65536 @ 1000000007 @ 2147483647 @ 0x80000000 @ 5000000000L",
    ),
    ('F', "0.1 @ 0.1f @ 2.5 @ 3.f @ 1e3 @ (-0.75)"),
    ('T', "short @ char @ int @ long"),
    ('O', "+= @ -= @ *= @ &= @ |= @ ^="),
    (
        'S',
        "#V #O #I; @ l = #I; @ #W++; @ --#W; @ i = (int) #I; @ #V /= #I & ~2 | 1; @ #V %= #I & ~2 | 1; @ \
         #V <<= #I & 31; @ #V >>= #I & 31; @ #V *= 0.5; @ t = #B; @ f += #I; @ d -= #I; @ \
         if (#B) { #S } else { #S } @ dp[(int) (#I & 3)] #O #I; @ \
         for (int k = 1; k < 4; k++) dp[k] = (int) (dp[k - 1] * #I + #I); @ \
         for (int k = 3; k > 0; k--) { if (#B) continue; grid[1][k] #O grid[0][k - 1] + #I; }",
    ),
];

const JAVA: &Grammar = &[
    (
        'I',
        "(#I >>> #I) @ (#I << #I) @ ((#T) #R) @ (#V++) @ (#V #O #I) @ Math.max(#I, #I) @ Math.abs(#I)",
    ),
    ('R', "(#R % #F) @ Math.min(#R, #I)"),
    ('T', "byte"),
    ('S', "#V += #R; @ #V >>>= #I; @ d = #R % 1e6; @ f = (float) #R % 1e6f;"),
    // Before Java 19, a large double was printed with too many digits.
    ('P', "show 0 + #I; 0 + #I; #B; (double) #R % 1000"),
    ('E', "show b; s; +c; i; j; l; t; (double) f % 1000; d % 1000; dp[3]; grid[1][2]"),
    (
        'D',
        "byte b = -100;\nshort s = 30000;\nchar c = 'x';\nint i = -7, j = 2000000000;\n\
         long l = 1234567890123L;\nfloat f = 1.5f;\ndouble d = -0.3;\nboolean t = true;\n\
         int[] dp = {1, 2, 3, 4};\nlong[][] grid = {{5, 6, 7, 8}, new long[4]};",
    ),
];

const CPP: &Grammar = &[
    ('I', "#B @ ((int) fmod(#R, 1000)) @ max<#T>(#I, #I)"),
    ('B', "((bool) #I) @ (!#R)"),
    ('V', "t"),
    ('W', "u @ z @ w"),
    ('C', "1u @ 4000000000u @ 3ULL @ 0xFFFFFFFFFFFFFFFF @ true"),
    ('T', "unsigned @ size_t @ uint8_t @ bool @ int64_t"),
    ('S', "#V = #I; @ d = fmod(#R, 1e6); @ f = fmod(#R, 1e6);"),
    ('P', "show +#I; +#I; #B; #R"),
    ('E', "show +b; s; +c; i; j; l; u; z; w; t; f; d; dp[3]; grid[1][2]"),
    (
        'D',
        "unsigned char b = 200;\nshort s = 30000;\nchar c = 'x';\nint i = -7, j = 2000000000;\n\
         long long l = 1234567890123;\nunsigned u = 5;\nsize_t z = -9;\nunsigned short w = 60000;\n\
         float f = 1.5f;\ndouble d = -0.3;\nbool t = true;\n\
         vector<int> dp = {1, 2, 3, 4};\nlong long grid[2][4] = {{5, 6, 7, 8}};",
    ),
];

fn expand(dice: &mut Dice, own: &Grammar, text: &str, depth: usize) -> String {
    let mut parts = text.split('#');
    let mut expanded = parts.next().unwrap().to_string();
    for part in parts {
        let lists = SHARED.iter().chain(own).filter(|(letter, _)| part.starts_with(*letter));
        let rules: Vec<&str> = lists.flat_map(|(_, rules)| rules.split(" @ ")).collect();
        let is_cut = depth == 0 && part.starts_with(['I', 'R', 'B', 'S']);
        let rule = rules[dice.below(if is_cut { LEAVES } else { rules.len() })];
        expanded += &(expand(dice, own, rule, depth.saturating_sub(1)) + &part[1..]);
    }
    expanded
}

/// The variables are local, or global, or those of a recursion.
fn programs(language: Language) -> Vec<Case> {
    let own = if language == Language::Java { JAVA } else { CPP };
    let mut dice = Dice::new(17);
    let program = |at| {
        let variables = expand(&mut dice, own, "#D", 0);
        let body = expand(&mut dice, own, &("#S\n#S\n#P\n".repeat(4) + "#E"), 4);
        let text = match at % 3 {
            0 => format!("{variables}\n{body}"),
            1 => format!("static {}\n// main\n{body}", variables.replace('\n', "\nstatic ")),
            _ => format!(
                "static long g(int n) {{\nif (n < 1) return n;\n{variables}\ni += n;\n{body}\n\
                 return g(n - 1) * i + l;\n}}\n// main\nshow g(2)"
            ),
        };
        Case::new(language, &text, &text)
    };
    (0..150).map(program).collect()
}

#[test]
fn generated_programs_end_the_same_however_they_are_recorded() {
    assert_none(LANGUAGES.into_iter().flat_map(programs).filter_map(|case| {
        let plain = ending(&case, TableChoice::None).unwrap();
        assert_eq!(plain.stop, None, "{}", case.source);
        difference(&case, &plain)
    }));
}

#[test]
#[ignore = "needs javac and g++"]
fn generated_programs_agree_with_the_real_compilers() {
    for programs in LANGUAGES.map(programs) {
        let endings = programs.iter().zip(real_endings(&programs));
        assert_none(endings.filter_map(|(case, real)| difference(case, &real)));
    }
}
