//! The words that links use for each choice. Released words never change.

use dp::listing::Stage;
use dp::scene::Theme;

use crate::link::words;
use crate::listing::Language;
use crate::state::{Aside, By, Speed, Tab, View};

words!(Tab: Tab::Game => "game", Tab::Series => "series", Tab::Program => "dp");
words!(View: View::Table => "table", View::Recursion => "recursion", View::Challenge => "challenge",
    View::Simulate => "simulate", View::Practice => "practice");
words!(By: By::Stage => "diagonal", By::Cell => "cell");
words!(Aside: Aside::OneRow => "row", Aside::Code => "code", Aside::Sum => "sum");
words!(Language: Language::Python => "python", Language::Java => "java", Language::Cpp => "cpp");
words!(Stage: Stage::Plain => "plain", Stage::Memoised => "memo", Stage::Table => "table");
words!(Theme: Theme::Light => "light", Theme::Dark => "dark");
words!(Speed: Speed::Slow => "slow", Speed::Normal => "normal", Speed::Fast => "fast");
