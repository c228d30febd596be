//! A reader's place in each lesson, as their device keeps it.
//!
//! A teacher's lesson has no name but its title, and its text changes with each correction. So each
//! edition has its own line, newest first: a bookmark, a space, and a print of each stop.

use itertools::{Itertools, chain};
use miniz_oxide::mz_adler32_oxide as checksum;

use super::visit::{self, Visit};
use super::{Lesson, NamedLesson};
use crate::browser::Store;
use crate::link::split;

/// How many other editions of one lesson are kept.
const MOST_EDITIONS: usize = 8;

struct Edition<'a> {
    bookmark: &'a str,
    /// Empty on a line that an earlier release wrote.
    prints: &'a str,
}

/// The bookmark of this very edition, or else that of the edition which it corrects.
pub fn find(device: &dyn Store, source: &NamedLesson) -> Option<String> {
    let kept = device.get(&key(source))?;
    if source.id().is_some() {
        return Some(kept);
    }
    let own = prints(&source.lesson);
    let same = lines(&kept).find(|line| line.prints == own);
    let line = same.or_else(|| lines(&kept).find(|it| it.is_edition_of(&source.lesson, &own)))?;
    Some(line.bookmark.into())
}

pub fn keep(device: &dyn Store, source: &NamedLesson, bookmark: &str) {
    let key = key(source);
    if source.id().is_some() {
        return device.set(&key, bookmark);
    }
    let (kept, lesson) = (device.get(&key).unwrap_or_default(), &source.lesson);
    let own = prints(lesson);
    let mut text = format!("{bookmark} {own}");
    let mut editions = 0;
    for line in lines(&kept).filter(|line| line.prints != own) {
        if line.is_edition_of(lesson, &own) {
            editions += 1;
            if line.prints.is_empty() || editions > MOST_EDITIONS {
                continue;
            }
        }
        text += &format!("\n{} {}", line.bookmark, line.prints);
    }
    device.set(&key, &text);
}

fn key(source: &NamedLesson) -> String {
    match source.id() {
        Some(id) => format!("lesson:id:{id}"),
        None => format!("lesson:title:{}", source.lesson.title),
    }
}

fn lines(kept: &str) -> impl Iterator<Item = Edition<'_>> {
    kept.lines().map(|line| {
        let (bookmark, prints) = line.split_once(' ').unwrap_or((line, ""));
        Edition { bookmark, prints }
    })
}

impl Edition<'_> {
    /// Whether `lesson`, whose prints are `own`, still has half of this line's screens, and half of
    /// its headings and words. A line without prints is judged by its visits.
    fn is_edition_of(&self, lesson: &Lesson, own: &str) -> bool {
        if self.prints.is_empty() {
            let (_, query) = split(self.bookmark);
            let fits = |seen| visit::unpack(seen, lesson)?.into_iter().find(Visit::is_begun);
            return query.text("seen").is_none_or(|seen| fits(seen).is_some());
        }
        let own: Vec<&str> = own.split(',').collect();
        let (screens, texts): (Vec<&str>, Vec<&str>) =
            self.prints.split(',').partition(|print| print.starts_with(SCREEN));
        [screens, texts].iter().all(|prints| {
            2 * prints.iter().filter(|print| own.contains(print)).count() >= prints.len()
        })
    }
}

/// Starts the print of a stop's link.
const SCREEN: char = 's';

fn prints(lesson: &Lesson) -> String {
    let print = |text: &str| format!("{:x}", checksum(1, text.as_bytes()));
    let mut prints = lesson.stops.iter().flat_map(|stop| {
        let texts = [&*stop.heading, &stop.words].into_iter().filter(|text| !text.is_empty());
        chain([format!("{SCREEN}{}", print(stop.link.fragment()))], texts.map(print))
    });
    prints.join(",")
}
