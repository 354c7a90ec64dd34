//! A positioned tree over quick-xml.
