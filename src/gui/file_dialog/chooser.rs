//! The desktop portal's file dialog.
//!
//! rfd can ask for it too, but takes its failure for Cancel, and cannot close it.

use std::collections::HashMap;
use std::ffi::OsString;
use std::os::unix::ffi::{OsStrExt, OsStringExt};
use std::sync::OnceLock;
use std::time::Instant;

use percent_encoding::percent_decode_str;
use zbus::MatchRule;
use zbus::blocking::{Connection, MessageIterator, Proxy};
use zbus::zvariant::{OwnedObjectPath, OwnedValue, Value};

use super::request::{QUICKEST_ANSWER, Reply, Request};
use crate::gui::portal;

/// One dialog, which another thread can close. It has the connection that asked for it, or none if it was closed first.
#[derive(Default)]
pub(super) struct Chooser(OnceLock<Option<Connection>>);

impl Chooser {
    /// Shows the dialog over the window `parent`, and waits. `None` if there is no portal with a file dialog.
    pub(super) fn ask(&self, request: &Request, parent: &str) -> Option<Reply> {
        let chooser = portal::interface("org.freedesktop.portal.FileChooser").ok()?;
        chooser.get_property::<u32>("version").ok()?;
        let is_wanted = self.0.set(Some(chooser.connection().clone())).is_ok();
        Some(if is_wanted { converse(&chooser, request, parent).unwrap_or(Reply::Failed) } else { Reply::Cancelled })
    }

    /// The portal closes the dialogs of a connection that ends.
    pub(super) fn close(&self) {
        let _ = self.0.get_or_init(|| None).clone().map(Connection::close);
    }
}

fn converse(chooser: &Proxy<'_>, request: &Request, parent: &str) -> zbus::Result<Reply> {
    /// The portal's number for a pattern such as `*.json`, as against a media type.
    const GLOB: u32 = 0;

    let patterns = |extensions: &[&str]| Vec::from_iter(extensions.iter().map(|end| (GLOB, format!("*.{end}"))));
    let filters = Vec::from_iter(request.filters().map(|(name, extensions)| (name, patterns(extensions))));
    let folder = [request.folder.as_os_str().as_bytes(), b"\0"].concat();
    let mut options = HashMap::from([("current_folder", Value::from(folder))]);
    if let Some(name) = &request.name {
        options.extend([("current_name", Value::from(name)), ("filters", Value::from(filters))]);
    }
    // The response may come before the call has told us its path, so all are listened to from the start.
    let rule = MatchRule::builder().interface("org.freedesktop.portal.Request")?.member("Response")?.build();
    let mut responses = MessageIterator::for_match_rule(rule, chooser.connection(), None)?.map_while(Result::ok);
    let (method, asked) = (if request.name.is_some() { "SaveFile" } else { "OpenFile" }, Instant::now());
    let ours: OwnedObjectPath = chooser.call(method, &(parent, &request.title, options))?;
    let Some(response) = responses.find(|response| response.header().path() == Some(&ours)) else {
        return Ok(Reply::Failed);
    };
    let (code, mut results): (u32, HashMap<String, OwnedValue>) = response.body().deserialize()?;
    let links = results.remove("uris").and_then(|links| Vec::<String>::try_from(links).ok()).unwrap_or_default();
    Ok(match (code, links.first().and_then(|link| link.strip_prefix("file://"))) {
        (0, Some(path)) => Reply::Chosen(OsString::from_vec(percent_decode_str(path).collect()).into()),
        (1, _) => Reply::Cancelled,
        // This is the code of a failure, but GTK's dialog also gives it for Escape.
        (2, _) if asked.elapsed() > 2 * QUICKEST_ANSWER => Reply::Ended,
        _ => Reply::Failed,
    })
}
