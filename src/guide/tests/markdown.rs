use crate::guide::{markdown, unit};
use crate::session::Session;

#[test]
fn every_shipped_lesson_reads_and_its_links_open() {
    for (id, text) in unit::LESSONS {
        let guide = markdown::read(text).unwrap_or_else(|fault| panic!("{id}: {fault}"));
        assert_eq!(markdown::read(&markdown::write(&guide)).as_ref(), Ok(&guide), "{id}");
        for stop in &guide.stops {
            assert_eq!(Session::new(&stop.link).link_faults, [""; 0], "{id}: {}", stop.heading);
        }
    }
}
