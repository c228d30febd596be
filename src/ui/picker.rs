//! The library of problems, to search and choose from.

use app::problems::program::library::{self, Entry};
use dp::scene::Theme;
use dp::text::counted;
use yew::prelude::*;

use super::dialog::Dialog;
use super::drawing::figure;
use super::memo::memo;
use super::widgets::{MENU_ICON, button, icon, value_of};

/// Once a search leaves no more than this, each problem is stated under its title.
const FEW: usize = 9;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The open problem's title, which the button shows.
    pub title: AttrValue,
    pub theme: Theme,
    /// `None` if the reader would rather write a program.
    pub chosen: Callback<Option<Entry>>,
}

/// A button that opens the library.
#[component]
pub fn Picker(props: &Props) -> Html {
    let is_open = use_state(|| false);
    let (opener, closer, chooser) = (is_open.setter(), is_open.setter(), is_open.setter());
    let chosen = props.chosen.reform(move |entry| {
        chooser.set(false);
        entry
    });
    html! {
        <>
            <button
                type="button"
                class="picker"
                aria-haspopup="dialog"
                title="Choose a problem"
                onclick={move |_| opener.set(true)}
            >
                <span>{ &props.title }</span>{ icon(MENU_ICON) }
            </button>
            if *is_open {
                <Dialog title="Choose a problem" closed={move |()| closer.set(false)}>
                    <Library title={&props.title} theme={props.theme} {chosen} />
                </Dialog>
            }
        </>
    }
}

#[component]
fn Library(props: &Props) -> Html {
    let query = use_state(String::new);
    let groups = library::search(&query);
    let found: usize = groups.iter().map(|(_, entries)| entries.len()).sum();

    let oninput = {
        let query = query.clone();
        move |event: InputEvent| query.set(value_of(&event))
    };
    let onkeydown = {
        let chosen = props.chosen.clone();
        move |event: KeyboardEvent| {
            if event.key() == "Enter"
                && let Some((_, entries)) = library::search(&value_of(&event)).first()
            {
                // Focus returns to the button, which the same press must not click.
                event.prevent_default();
                chosen.emit(Some(entries[0]));
            }
        }
    };
    html! {
        <div class="stack library">
            <div class="row spread">
                <label class="field">
                    <span>{ "Search" }</span>
                    <input
                        type="text"
                        value={(*query).clone()}
                        placeholder="coins, strings, grid…"
                        autofocus=true
                        autocomplete="off"
                        {oninput}
                        {onkeydown}
                    />
                </label>
                { button("Paste your own code", "", props.chosen.reform(|_| None)) }
            </div>
            <p class={if found == 0 { "quiet" } else { "unseen" }} role="status">
                if found == 0 {
                    { "No problem here matches that. You can paste any Python, Java or C++ of your own." }
                } else {
                    { counted(found, "problem") }
                }
            </p>
            <div class={classes!("problem-groups", (found <= FEW).then_some("few"))}>
                for (name, entries) in groups {
                    <section key={name.clone()}>
                        <h3>{ name }</h3>
                        <div class="problem-cards">{ for entries.into_iter().map(|entry| card(entry, props)) }</div>
                    </section>
                }
            </div>
        </div>
    }
}

fn card(entry: Entry, Props { title, theme, chosen }: &Props) -> Html {
    let about = format!("about-{}", entry.id);
    html! {
        <button
            key={entry.id}
            type="button"
            aria-label={entry.title()}
            title={entry.statement()}
            aria-describedby={about.clone()}
            aria-current={(*title == entry.title()).then_some("true")}
            onclick={chosen.reform(move |_| Some(entry))}
        >
            { memo((entry, *theme), thumbnail) }
            <span>
                <strong>{ entry.title() }</strong>
                <small id={about}>{ entry.statement() }</small>
            </span>
        </button>
    }
}

fn thumbnail(&(entry, theme): &(Entry, Theme)) -> Html {
    let picture = entry.thumbnail().map(|picture| figure(&picture, theme));
    html! { <span class="thumbnail" aria-hidden="true">{ picture }</span> }
}
