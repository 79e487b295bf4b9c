//! The desktop portal, through which a Linux desktop offers its settings and its file dialog.

use zbus::blocking::{Connection, Proxy};

pub(super) fn interface(name: &'static str) -> zbus::Result<Proxy<'static>> {
    Proxy::new(&Connection::session()?, "org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop", name)
}
