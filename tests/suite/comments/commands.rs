use super::{assert_summaries, header, text_of, warnings};

/// The names of the special commands of Doxygen 1.16.
const COMMANDS: &str = "a addindex addtogroup anchor arg attention author authors b brief bug c callergraph callgraph \
    category cite class code collaborationgraph concept cond copybrief copydetails copydoc copyright date def defgroup \
    deprecated details diafile dir directorygraph docbookinclude docbookonly dontinclude dot dotfile doxyconfig e else \
    elseif em emoji endcode endcond enddocbookonly enddot endhtmlonly endif endinternal endlatexonly endlink \
    endmanonly endmermaid endmsc endparblock endrtfonly endsecreflist enduml endverbatim endxmlonly enum example \
    exception extends file fileinfo fn groupgraph headerfile hidecallergraph hidecallgraph hidecollaborationgraph \
    hidedirectorygraph hideenumvalues hidegroupgraph hideincludedbygraph hideincludegraph hideinheritancegraph \
    hideinitializer hideinlinesource hiderefby hiderefs htmlinclude htmlonly idlexcept if ifnot image implements \
    important include includedbygraph includedoc includegraph includelineno ingroup inheritancegraph interface \
    internal invariant latexinclude latexonly li line lineinfo link mainpage maninclude manonly memberof mermaid \
    mermaidfile module msc mscfile n name namespace noop nosubgrouping note overload p package page par paragraph \
    param parblock plantumlfile post pre private privatesection property protected protectedsection protocol public \
    publicsection pure qualifier raisewarning ref refitem related relatedalso relates relatesalso remark remarks \
    requirement result return returns retval rtfinclude rtfonly sa satisfies secreflist section see short showdate \
    showenumvalues showinitializer showinlinesource showrefby showrefs since skip skipline snippet snippetdoc \
    snippetlineno startuml static struct subpage subparagraph subsection subsubparagraph subsubsection \
    tableofcontents test throw throws todo tparam typedef union until var verbatim verbinclude verifies version \
    vhdlflow warning weakgroup xmlinclude xmlonly xrefitem";

const UNSUPPORTED: &str = "category diafile dot dotfile doxyconfig idlexcept msc mscfile \
    plantumlfile protocol showdate startuml vhdlflow";

#[test]
fn no_command_of_doxygens_is_unknown() {
    let project = header("", "");
    for command in COMMANDS.split(' ') {
        project.write(&format!("ref/{command}.h"), format!("/** Text.\n * \\{command} word\n */\nvoid f_{command}();"));
    }
    let report = project.run(&["check", "--json"]).json();
    let named_by = |code: &str| {
        let found = report["diagnostics"].as_array().unwrap().iter().filter(|it| it["code"] == code);
        let mut names: Vec<_> =
            found.map(|it| it["message"].as_str().unwrap().split('`').nth(1).unwrap()[1..].to_owned()).collect();
        names.sort();
        names.join(" ")
    };
    assert_eq!(named_by("unknown-command"), "");
    assert_eq!(named_by("unsupported-command"), UNSUPPORTED);
    let model = project.model().to_string();
    let raw: Vec<_> = COMMANDS.split(' ').filter(|command| model.contains(&format!("\\\\{command} word"))).collect();
    assert!(raw.is_empty(), "{raw:?}");
}

#[test]
fn no_tag_of_doxygens_is_shown() {
    const PAIRED: &str = "b blockquote c center cite code del dfn div em example h1 h2 h3 h4 h5 h6 i ins kbd p para \
        pre remarks returns s small span strike strong sub summary sup tt u value var";
    let paired: String = PAIRED.split(' ').map(|tag| format!("<{tag}>in{tag}</{tag}>\n")).collect();
    let nested = "<a href='https://example.org'>inlink</a><br><hr><P>\n<dl><dt>indt<dd>indd</dl><ol><li>inli</ol>\n\
        <TABLE><caption>incaption</caption><TR><TH>inth<TD>intd</TABLE>\n\
        <list type='bullet'><listheader>inhead</listheader><item><term>interm</term><description>initem</description>\
        </item></list>\n<param name='x'>inparam <paramref name='x'/></param><typeparam name='T'>intype</typeparam>\n\
        <exception cref='E'>inthrow</exception><permission cref='P'>inpermit</permission>\n\
        <see cref='f'>insee</see><seealso cref='f'/><![CDATA[indata]]>";
    let project = header(
        "",
        &format!(
            "/**\n{paired}{nested}\n*/\nvoid f(int x);\n/** <details><summary>a</summary>b</details> */\nvoid g();"
        ),
    );
    project.build().prints("0 warnings");
    let text = text_of(&project, "f");
    let words = PAIRED
        .split(' ')
        .chain("link dt dd li caption th td head term item param type throw permit see data".split(' '));
    let lost: Vec<_> = words.filter(|word| !text.contains(&format!("in{word}"))).collect();
    assert!(lost.is_empty() && !text.contains(['<', '>']), "{lost:?} in {text}");
    assert!(!text_of(&project, "g").contains('<'));
}

#[test]
fn an_example_is_shown_line_by_line() {
    let project = header(
        "",
        "/** Fires.\n * \\dontinclude demo.txt\n * First:\n * \\skip main\n * \\until {\n * \\line load\n * Then:\n\
         * \\skipline fire\n * \\until nowhere\n */\nvoid fire();",
    )
    .file("ref/demo.txt", "// top\nint main()\n{\n\n  load();\n  wait();\n  fire();\n}\n");
    project.build();
    assert_eq!(project.page("ref/fire.html").texts("main pre")[1..], ["int main() { load();", "fire();"]);
    assert_eq!(warnings(&project), ["missing-snippet"]);
}

#[test]
fn other_files_may_hold_a_part_of_a_comment() {
    let project = header(
        "",
        "/** \\includedoc fire.txt\n * \\snippet{doc} parts.txt heat\n * \\htmlinclude note.txt\n * \\nonsense */\nvoid fire(int heat);\n\
         /** \\includedoc loop.txt */\nvoid spin();",
    )
    .file("ref/fire.txt", "Fires **hard**.\n\n\\if STAFF\nSecret.\n\\endif\n```\ncode\n```\nAfter.\n")
    .file("ref/parts.txt", " * [heat]\n * \\param heat In degrees.\n * [heat]\n")
    .file("ref/note.txt", "<b>Hot</b> \\raw")
    .file("ref/loop.txt", "\\includedoc loop.txt\n");
    assert_summaries(&project, &[("fire", "Fires hard.")]);
    project.run(&["build"]).says("a.h:4").says("included over 8 files deep");
    project.page("ref/fire.html").shows("After.").shows("In degrees.").shows("Hot \\raw");
    assert!(!text_of(&project, "fire").contains("Secret"));
}

#[test]
fn one_language_is_shown() {
    let text = "/** \\~english Fires \\~german Brennt \\~ pots. */\nvoid a();\n/** \\~dutch Stookt. \\~french Cuit. */\nvoid b();";
    assert_summaries(&header("", text), &[("a", "Fires pots."), ("b", "Stookt.")]);
    assert_summaries(&header("comment_language = 'german'", text), &[("a", "Brennt pots.")]);
}

#[test]
fn small_commands_say_what_they_stand_for() {
    let project = header(
        "hidden_notes = ['todo']\naliases = { cost = '\\par Cost:\\n', 'kind{1}' = '@ingroup \\1' }",
        "/** @defgroup ovens Ovens */\n/** Base. */\nstruct Oven { int door; };\n\
         /** Hot \\emoji :fire: in \\fileinfo{filename} at \\lineinfo, of @VERSION@ @kind{ovens}. \\noop gone\n *\n\
         * \\cost High.\n * \\todo Insulate.\n * \\extends Oven\n * \\qualifier sealed\n *\n\
         * \\secreflist\n * \\refitem Oven its base\n * \\endsecreflist\n */\nstruct Kiln { int heat; };",
    );
    project.build().prints("0 warnings");
    let page = project.page("ref/Kiln.html");
    page.shows("Hot 🔥 in a.h at 4, of @VERSION@").shows("sealed").shows("door");
    assert!(page.texts("main dd").contains(&"High.".to_owned()));
    assert!(page.texts("main li a").contains(&"its base".to_owned()));
    let text = text_of(&project, "Kiln");
    assert!(!text.contains("gone") && !text.contains("Insulate"), "{text}");
    project.page("ref/groups/ovens.html").shows("Kiln");
}

#[test]
fn internal_text_is_shown_on_request() {
    let text = "/** \\internal Sweeps up. */\nvoid sweep();";
    assert_summaries(&header("show = ['internal']", text), &[("sweep", "Sweeps up.")]);
}
