//! What each DocBook element is, as far as a table can say it.

use crate::model::{Role, Style, Tone};

/// How an element is converted.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Class {
    /// Starts a page of its own.
    Page,
    Section,
    /// Holds blocks, and adds nothing to them.
    Container,
    /// Blocks with a caption.
    Figure,
    Admonition(Tone),
    Verbatim,
    /// A block with a rule of its own.
    Block,
    Code(Role),
    Styled(Style),
    /// Text with no style.
    Phrase,
    /// An inline with a rule of its own.
    Inline,
    /// Read by its parent, or never shown.
    Hidden,
    Unknown,
}

impl Class {
    pub(super) fn is_block(self) -> bool {
        use Class::*;
        matches!(self, Page | Section | Container | Figure | Admonition(_) | Verbatim | Block)
    }
}

pub(super) fn is_page(name: &str) -> bool {
    classify(name) == Class::Page
}

pub(super) fn is_signature(name: &str) -> bool {
    matches!(name, "funcprototype" | "fieldsynopsis" | "methodsynopsis" | "constructorsynopsis" | "destructorsynopsis")
}

/// Whether a file with this root is a document, and not a fragment of one.
pub(super) fn is_document(root: &str) -> bool {
    (is_page(root) && root != "refentry") || matches!(root, "section" | "sect1")
}

/// Whether this holds its parent's metadata: `info`, `refentryinfo`, `bookinfo` and so on.
pub(super) fn is_info(name: &str) -> bool {
    name.strip_suffix("info").is_some_and(|owner| {
        matches!(owner, "" | "doc" | "block" | "object" | "refmeta" | "sidebar")
            || matches!(classify(owner), Class::Page | Class::Section)
    })
}

#[rustfmt::skip]
pub(super) fn classify(name: &str) -> Class {
    match name {
        "refentry" | "set" | "book" | "part" | "reference" | "article" | "chapter" | "appendix" | "preface"
        | "topic" => Class::Page,

        "refsynopsisdiv" | "refsect1" | "refsect2" | "refsect3" | "refsection" | "section" | "simplesect" | "sect1"
        | "sect2" | "sect3" | "sect4" | "sect5" | "glossary" | "glossdiv" | "bibliography" | "bibliodiv"
        | "qandadiv" | "colophon" | "dedication" | "acknowledgements" | "index" | "indexdiv" => Class::Section,

        "para" | "simpara" | "partintro" | "abstract" | "highlights" | "legalnotice" | "authorblurb" | "personblurb"
        | "ackno" | "caption" | "textobject" | "listitem" | "glossdef" | "answer" | "screenshot" | "programlistingco"
        | "screenco" | "mediaobjectco" | "qandaset" | "bibliolist" | "bibliomixed" | "task" | "tasksummary"
        | "taskprerequisites" | "taskrelated" | "msgset" | "msgentry" | "simplemsgentry" | "msg" | "msgmain"
        | "msgsub" | "msgrel" | "msgtext" | "msgexplan" | "msginfo" | "informalexample" | "informalfigure"
        | "classsynopsis" | "result" => Class::Container,

        "example" | "figure" | "equation" => Class::Figure,

        "note" | "sidebar" => Class::Admonition(Tone::Note),
        "tip" => Class::Admonition(Tone::Tip),
        "important" => Class::Admonition(Tone::Important),
        "warning" => Class::Admonition(Tone::Warning),
        "caution" | "danger" => Class::Admonition(Tone::Caution),

        "programlisting" | "screen" | "literallayout" | "synopsis" | "funcsynopsisinfo" | "classsynopsisinfo"
        | "address" => Class::Verbatim,

        "formalpara" | "bridgehead" | "blockquote" | "epigraph" | "itemizedlist" | "orderedlist" | "procedure"
        | "substeps" | "stepalternatives" | "calloutlist" | "simplelist" | "variablelist" | "glosslist"
        | "varlistentry" | "glossentry" | "qandaentry" | "segmentedlist" | "table" | "informaltable" | "tgroup"
        | "funcsynopsis" | "funcprototype" | "fieldsynopsis" | "methodsynopsis" | "constructorsynopsis"
        | "destructorsynopsis" | "cmdsynopsis" | "informalequation" | "mediaobject" | "graphic" | "biblioentry"
        | "revhistory" | "authorgroup" | "glosssee" | "glossseealso" => Class::Block,

        "function" | "methodname" => Class::Code(Role::Function),
        "type" | "structname" | "classname" | "interfacename" | "exceptionname" | "typedefname" | "enumname"
        | "unionname" => Class::Code(Role::Type),
        "constant" | "symbol" | "macroname" | "enumidentifier" => Class::Code(Role::Constant),
        "errorname" | "errorcode" => Class::Code(Role::ErrorCode),
        "varname" | "envar" => Class::Code(Role::Variable),
        "parameter" | "structfield" => Class::Code(Role::Parameter),
        "code" | "literal" | "command" | "returnvalue" | "token" => Class::Code(Role::Plain),
        "option" | "filename" | "computeroutput" | "userinput" | "prompt" | "systemitem" | "markup" | "tag"
        | "sgmltag" | "property" | "uri" | "database" | "package" | "errortext" | "modifier" | "initializer"
        | "nonterminal" => Class::Code(Role::Literal),

        "replaceable" => Class::Styled(Style::Placeholder),
        "accel" => Class::Styled(Style::Underline),
        "subscript" => Class::Styled(Style::Subscript),
        "superscript" => Class::Styled(Style::Superscript),
        "keycap" | "keysym" | "keycode" | "mousebutton" => Class::Styled(Style::Keyboard),
        "firstterm" | "glossterm" | "citetitle" | "foreignphrase" | "wordasword" | "lineannotation"
        => Class::Styled(Style::Emphasis),
        "guibutton" | "guiicon" | "guilabel" | "guimenu" | "guimenuitem" | "guisubmenu" | "interface"
        => Class::Styled(Style::Strong),

        "phrase" | "acronym" | "abbrev" | "application" | "productname" | "productnumber" | "orgname" | "orgdiv"
        | "corpname" | "corpauthor" | "hardware" | "action" | "errortype" | "medialabel" | "termdef"
        | "refentrytitle" | "date" | "pubdate" | "year" | "holder" | "firstname" | "givenname" | "surname"
        | "othername" | "honorific" | "lineage" | "jobtitle" | "contrib" | "street" | "city" | "state" | "postcode"
        | "country" | "phone" | "fax" | "pob" | "otheraddr" | "authorinitials" | "releaseinfo" | "edition"
        | "publishername" | "isbn" | "issn" | "biblioid" | "bibliomisc" | "pagenums" | "volumenum" | "issuenum"
        | "revnumber" | "revremark" | "attribution" | "label" | "member" | "term" | "subtitle"
        | "refpurpose" | "refname" | "refdescriptor" | "bibliomset" | "msglevel" | "msgorig" | "msgaud"
        | "shortaffil" | "collabname" | "confgroup" | "conftitle" | "confdates" | "pubsnumber" | "invpartnumber"
        | "seriesvolnums" | "confnum" | "confsponsor" | "contractnum" | "contractsponsor" | "artpagenums"
        | "bibliosource" | "bibliorelation" | "bibliocoverage" | "citebiblioid" | "corpcredit" => Class::Phrase,

        "emphasis" | "quote" | "optional" | "citation" | "trademark" | "email" | "footnote" | "footnoteref" | "anchor"
        | "co" | "coref" | "citerefentry" | "link" | "ulink" | "olink" | "xref" | "biblioref" | "math"
        | "inlineequation" | "mathphrase" | "imageobject" | "imagedata" | "inlinegraphic" | "inlinemediaobject"
        | "videoobject" | "audioobject" | "textdata" | "keycombo" | "menuchoice" | "sbr" | "arg" | "group"
        | "synopfragmentref" | "funcparams" | "void" | "varargs" | "manvolnum" | "author" | "editor" | "othercredit"
        | "personname" | "person" | "affiliation" | "org" | "publisher" | "collab" | "ooclass" | "oointerface"
        | "ooexception" | "biblioset" | "copyright" | "shortcut" => Class::Inline,

        "title" | "titleabbrev" | "refmeta" | "refnamediv" | "refclass" | "indexterm" | "annotation" | "alt"
        | "colspec" | "spanspec" | "col" | "colgroup" | "areaspec" | "beginpage" | "toc" | "lot" | "keywordset"
        | "subjectset" | "itermset" | "screeninfo" | "setindex" => Class::Hidden,
        _ if is_info(name) => Class::Hidden,
        _ => Class::Unknown,
    }
}
