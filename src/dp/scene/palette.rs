//! One colour, one meaning. `static/css/theme.css` gives the page the same roles.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rgb(pub [u8; 3]);

/// "#rrggbb".
impl fmt::Display for Rgb {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(f, "#{red:02x}{green:02x}{blue:02x}")
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Theme {
    #[default]
    Light,
    Dark,
}

/// What a shape means.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    Ink,
    /// Axis labels and other quiet text.
    Muted,
    /// Large text that is no part of the current subproblem.
    Receded,
    /// Outlines of what is still to come.
    Faint,
    Paper,
    Current,
    /// A cell's terms, in their order.
    First,
    Second,
    Third,
    /// Moves or games played.
    Path,
    /// A lead, or player A.
    Ahead,
    /// A deficit, or player B.
    Behind,
    /// Work that was done before.
    Repeat,
    /// The face of a coin that nobody has taken, and its edge.
    Coin,
    Rim,
    /// The two who take coins.
    PlayerOne,
    PlayerTwo,
    /// A student's mistake.
    Wrong,
}

impl Role {
    pub const TERMS: [Self; 3] = [Self::First, Self::Second, Self::Third];

    /// The colour of a player of the game, with 0 for Player 1.
    pub fn of_player(player: usize) -> Self {
        if player == 0 { Self::PlayerOne } else { Self::PlayerTwo }
    }

    /// The role's name in CSS classes and TikZ styles.
    pub fn name(self) -> &'static str {
        self.definition().0
    }

    /// The role's colour on white paper.
    pub fn colour(self) -> Rgb {
        let [_, red, green, blue] = self.definition().1.to_be_bytes();
        Rgb([red, green, blue])
    }

    fn definition(self) -> (&'static str, u32) {
        match self {
            Self::Ink => ("ink", 0x1b2230),
            Self::Muted => ("muted", 0x535e72),
            Self::Receded => ("receded", 0x8c95a6),
            Self::Faint => ("faint", 0xcfd4dd),
            Self::Paper => ("paper", 0xffffff),
            Self::Current => ("current", 0x1b2230),
            Self::First => ("first", 0x6b38c4),
            Self::Second => ("second", 0x067350),
            Self::Third => ("third", 0xb3321a),
            Self::Path => ("path", 0x1b2230),
            Self::Ahead => ("ahead", 0x1a5fa8),
            Self::Behind => ("behind", 0xa14a05),
            Self::Repeat => ("repeat", 0xffe9a3),
            Self::Coin => ("coin", 0xfdeebb),
            Self::Rim => ("rim", 0xb5861b),
            Self::PlayerOne => ("player-one", 0x27324a),
            Self::PlayerTwo => ("player-two", 0xc42670),
            Self::Wrong => ("wrong", 0xa3161e),
        }
    }
}
