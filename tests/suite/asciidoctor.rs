//! asciidoctor
