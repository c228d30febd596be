//! Fields that each change one part of the draft.

use std::rc::Rc;

use app::lessons::{Edit, Lesson};
use yew::prelude::*;

use super::edit;
use crate::ui::widgets::{select, value_of};

type Find<T> = Rc<dyn Fn(&mut Lesson) -> Option<&mut T>>;

/// Changes one part of the draft, such as a stop.
pub struct FormPart<T> {
    /// Tells the runs of typing apart, for Undo.
    name: String,
    find: Find<T>,
}

impl FormPart<Lesson> {
    pub fn whole() -> Self {
        Self { name: "lesson".into(), find: Rc::new(|lesson| Some(lesson)) }
    }
}

impl<T: 'static> FormPart<T> {
    pub fn part<U>(
        &self,
        name: usize,
        find: impl Fn(&mut T) -> Option<&mut U> + 'static,
    ) -> FormPart<U> {
        let outer = self.find.clone();
        let name = format!("{} {name}", self.name);
        FormPart { name, find: Rc::new(move |lesson| find(outer(lesson)?)) }
    }

    /// The change is made to the draft as it is by then, which the page may not show yet.
    pub fn change<In: 'static>(
        &self,
        field: &str,
        change: impl Fn(&mut T, In) + 'static,
    ) -> Callback<In> {
        let (find, change) = (self.find.clone(), Rc::new(change));
        let field = format!("{} {field}", self.name);
        edit(move |input| {
            let (find, change) = (find.clone(), change.clone());
            let change = Box::new(move |lesson: &mut Lesson| {
                if let Some(part) = find(lesson) {
                    change(part, input);
                }
            });
            Edit::Form { field: field.clone(), change }
        })
    }

    fn typed(&self, label: &str, text: fn(&mut T) -> &mut String) -> Callback<InputEvent> {
        let change = self.change(label, move |part, typed| *text(part) = typed);
        change.reform(|event: InputEvent| value_of(&event))
    }

    pub fn line(&self, label: &str, value: &str, text: fn(&mut T) -> &mut String) -> Html {
        html! {
            <label class="entry">
                <span>{ label }</span>
                <input type="text" value={value.to_owned()} oninput={self.typed(label, text)} />
            </label>
        }
    }

    pub fn lines(&self, label: &str, value: &str, text: fn(&mut T) -> &mut String) -> Html {
        let rows = (value.lines().count() + 1).clamp(2, 8).to_string();
        html! {
            <label class="entry">
                <span>{ label }</span>
                <textarea {rows} value={value.to_owned()} oninput={self.typed(label, text)} />
            </label>
        }
    }

    /// A menu of values, of which none need be set. The Markdown takes values that it lacks.
    pub fn menu<V: Copy + PartialEq + 'static>(
        &self,
        label: &'static str,
        value: Option<V>,
        field: fn(&mut T) -> &mut Option<V>,
        offered: impl IntoIterator<Item = V>,
        name: impl Fn(Option<V>) -> String,
    ) -> Html {
        let mut values = vec![None];
        values.extend(offered.into_iter().map(Some));
        if !values.contains(&value) {
            values.push(value);
        }
        let choose = self.change(label, move |part, chosen| *field(part) = chosen);
        select(label, values.into_iter().map(|it| (it, name(it))), value, choose)
    }
}
