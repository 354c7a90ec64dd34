//! Mermaid diagrams, from each format to each output.

use base64::prelude::{BASE64_STANDARD, Engine};

use crate::harness::{Page, Project};

const FLOW: &str = "flowchart LR\n  A[Harvest] -->|by cart| B{Ripe?}\n  B --> C[(Granary)]";

fn guide(body: &str) -> Project {
    Project::new().file("ref/a.md", format!("# A\n\n{body}\n"))
}

fn fenced(source: &str) -> String {
    format!("```mermaid\n{source}\n```\n\n")
}

fn drawings(page: &Page) -> Vec<String> {
    let decoded = |address: &String| {
        let encoded = address.strip_prefix("data:image/svg+xml;base64,").unwrap();
        String::from_utf8(BASE64_STANDARD.decode(encoded).unwrap()).unwrap()
    };
    page.attributes(".diagram img", "src").iter().map(decoded).collect()
}

#[test]
fn a_diagram_is_drawn_for_both_themes_and_is_its_text_elsewhere() {
    let project = guide(&fenced(FLOW));
    project.run(&["check", "--strict"]).exits(0);
    project.build();
    let page = project.page("ref/a.html");
    assert_eq!(page.attributes(".diagram img", "class"), ["only-light", "only-dark"]);
    assert_eq!(page.attributes(".diagram img", "alt"), ["Flowchart"; 2]);
    let both = drawings(&page);
    assert_ne!(both[0], both[1]);
    for label in ["Harvest", "by cart", "Ripe?", "Granary"] {
        assert!(both.iter().all(|svg| svg.contains(label)), "{label}");
    }
    assert!(page.texts(".diagram details pre")[0].contains("B --> C[(Granary)]"));
    project.run(&["show", "ref/a"]).prints("[diagram: Flowchart]").prints("B --> C[(Granary)]");
    project.run(&["search", "granary"]).prints("Granary");
    let model = project.model();
    let code = model["pages"][0]["body"].as_array().unwrap().last().unwrap();
    assert_eq!([&code["type"], &code["language"], &code["diagram"]], ["code_block", "mermaid", "Flowchart"]);
}

#[test]
fn each_kind_is_drawn_with_its_words_and_the_same_every_time() {
    let kinds = [
        ("Block diagram", "block-beta\n columns 2\n a[\"Wheat\"] b"),
        ("C4 diagram", "C4Context\n Person(a, \"Wheat\")"),
        ("Class diagram", "classDiagram\n Crop <|-- Wheat\n class Crop {\n <<abstract>>\n +grow()\n }"),
        ("Entity relationship diagram", "erDiagram\n Farm ||--o{ Wheat : grows"),
        ("Gantt chart", "gantt\n dateFormat YYYY-MM-DD\n Wheat :2024-01-01, 30d"),
        ("Git graph", "gitGraph\n commit\n branch Wheat\n commit"),
        ("User journey", "journey\n section Day\n Wheat: 5: Me"),
        ("Mind map", "mindmap\n Crops\n  Wheat\n  Rye"),
        ("Packet diagram", "packet-beta\n 0-15: \"Wheat\""),
        ("Pie chart", "pie\n \"Wheat\" : 3\n \"Rye\" : 1"),
        ("Quadrant chart", "quadrantChart\n Wheat: [0.3, 0.6]"),
        ("Requirement diagram", "requirementDiagram\n element Wheat {\n type: crop\n }"),
        ("Sequence diagram", "sequenceDiagram\n Farm->>+Mill: Wheat\n Mill-->>-Farm: Flour"),
        ("State diagram", "stateDiagram-v2\n [*] --> Wheat"),
        ("Timeline", "timeline\n 2024 : Wheat"),
        ("Chart", "xychart-beta\n x-axis [Wheat, Rye]\n bar [3, 1]"),
        ("Crops: What we sow & grow", "graph TD\n accTitle: Crops\n accDescr: What we sow & grow\n Wheat"),
    ];
    let built = || {
        let project = guide(&kinds.map(|(_, source)| fenced(source)).concat());
        project.run(&["check", "--strict"]).exits(0);
        project.build();
        project.page("ref/a.html")
    };
    let page = built();
    assert_eq!(page.attributes(".diagram img:first-child", "alt"), kinds.map(|(kind, _)| kind));
    assert!(drawings(&page).iter().all(|svg| svg.contains("Wheat")));
    assert!(drawings(&page) == drawings(&built()));
}

#[test]
fn a_diagram_with_its_own_colours_keeps_the_background_that_they_are_for() {
    let dark = format!("%%{{init: {{'theme': 'dark'}}}}%%\n{FLOW}");
    let project = guide(&(fenced(&format!("{FLOW}\n  style A fill:#f96")) + &fenced(&dark)));
    project.build();
    let page = project.page("ref/a.html");
    assert_eq!(page.attributes(".diagram", "class"), ["diagram on-light", "diagram on-dark"]);
    assert_eq!(drawings(&page).len(), 2);
}

#[test]
fn html_docbook_and_comments_have_diagrams_too() {
    let html = "<pre class=\"mermaid\">\ngraph TD\n\n A[One<br>Granary] --> B\n</pre>\n\n\
        <div class=\"mermaid\">\n  classDiagram\n  Granary <|-- Silo\n</div>";
    let flow = FLOW.replace('\n', "\n * ");
    let header = format!(
        "/** Spins.\n * \\mermaid \"The plan\" width=5cm\n * {flow}\n * \\endmermaid\n *\n * ```mermaid\n * {flow}\n * ```\n\
         * <pre class=\"mermaid\">\n * {flow}\n * </pre>\n * \\mermaidfile plan.mmd\n */\nvoid spin(void);\n"
    );
    let article =
        format!("<article><title>A</title><programlisting language='mermaid'>{FLOW}</programlisting></article>");
    let commands = format!("# A\n\n@mermaid\n{FLOW}\n@endmermaid\n");
    for (name, text, count) in
        [("a.md", html, 2), ("a.md", &commands, 1), ("spin.h", &header, 4), ("a.xml", &article, 1)]
    {
        let project = Project::new().file(&format!("ref/{name}"), text).file("ref/plan.mmd", FLOW);
        project.run(&["check", "--strict"]).exits(0);
        project.build();
        let all = drawings(&project.page(&format!("ref/{}.html", name.split('.').next().unwrap())));
        assert_eq!(all.iter().filter(|svg| svg.contains("Granary")).count(), 2 * count, "{text}");
    }
}

#[test]
fn what_cannot_be_drawn_is_code_with_a_warning_at_its_line() {
    let broken = "flowchart TD\n  A --> B\n  B --> [oops";
    let project = guide(&format!("{}{}After.", fenced(broken), fenced("nonsense")));
    project.build().says("a.md:6").says("in `B --> [oops`").says("a.md:10").says("bad-diagram");
    let page = project.page("ref/a.html");
    assert_eq!((page.shows("After.").texts("main pre").len(), drawings(&page).len()), (2, 0));

    guide(&fenced("sankey-beta\n\na,b,1")).build().says("Unsupported diagram type: sankey\n");

    let header = format!("/** Spins.\n\\mermaid\n{broken}\n\\endmermaid\n*/\nvoid spin(void);\n");
    Project::new().file("ref/spin.h", header).build().says("spin.h:5");
}

#[test]
fn a_diagram_over_the_limits_is_refused() {
    let many: String = (0..1500).map(|number| format!("n{number}-->n{}\n", number + 1)).collect();
    let long = "%% A remark.\n".repeat(4000);
    let project = guide(&[many, long].map(|lines| fenced(&format!("graph TD\n{lines}"))).concat());
    project.build().says("longer than 50000 bytes").says("of 2000").says("split it");
    assert!(drawings(&project.page("ref/a.html")).is_empty());

    let list = |letter| (0..2900).map(|number| format!("{letter}{number}")).collect::<Vec<_>>().join(" & ");
    let fan = format!("flowchart TD\n{} --> {}\n", list('a'), list('b'));
    let ages = "gantt\nexcludes weekends\nx :2000-01-01, 99999999d\n";
    let project = guide(&[fenced(&fan), fenced(ages)].concat());
    project.build().says("more than 2000 edges").says("days in all");
}

#[test]
fn a_diagrams_words_never_become_markup_of_the_page() {
    let project = guide(&fenced("graph TD\n accTitle: \"><b id=out>\n A[\"<script>run()</script>Words\"]"));
    project.build();
    let page = project.page("ref/a.html");
    assert!(page.texts("#out, main script, main svg").is_empty());
    assert!(drawings(&page).iter().all(|svg| svg.contains("Words") && !svg.contains("<script")));
}
