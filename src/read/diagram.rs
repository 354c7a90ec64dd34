//! Draws Mermaid diagrams, with no browser, no fonts and no clock, so that every machine draws them alike.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::LazyLock;

use itertools::Itertools;
use merman::svg::{RenderResourcePolicy, ResourceLimitId};
use merman::{
    Engine, MermaidConfig, OperationControl, RenderError, RenderOutput, RenderRequest, Renderer, SvgEnvironment,
    SvgRequest,
};
use regex::Regex;

use crate::base::diagnostic::Diagnostic;
use crate::base::text::collapsed;
use crate::model::{Block, Diagram, Drawing, Scheme};

/// What a code block's language or an element's class is, if it holds a diagram.
pub(super) const LANGUAGE: &str = "mermaid";

/// As in Mermaid itself.
const MAX_SOURCE_BYTES: usize = 50_000;
/// The nodes, edges, messages and the like, of which the layout takes more than linear time.
const MAX_PARTS: usize = 2_000;
/// As merman counts them. A flowchart of some hundred nodes needs fewer.
const MAX_LAYOUT_STEPS: usize = 4_000_000;
/// Those that the tasks of a Gantt chart take.
const MAX_DAYS: u64 = 1_000_000;
const MAX_SVG_BYTES: usize = 2 << 20;

/// The layout guesses the width of text, for a font like Arial. This scales any other font to that, and cuts no label.
/// With no clock, a Gantt chart's mark for today would be false.
const STYLE: &str =
    "<style>svg{font-size-adjust:ch-width .556}foreignObject{overflow:visible}g.today{display:none}</style>";

/// Why a diagram is not drawn.
struct Refusal {
    cause: String,
    hint: &'static str,
    /// Where in its source.
    offset: Option<usize>,
}

impl Refusal {
    fn new(cause: impl Into<String>, hint: &'static str) -> Self {
        Self { cause: cause.into(), hint, offset: None }
    }

    fn too_large(cause: String) -> Self {
        Self::new(cause, "split it into several diagrams")
    }
}

/// The diagram that `source` describes. If that can't be drawn, it gives the code, and tells `warn` why and at which
/// line, counting from 0.
pub(super) fn drawn(source: &str, warn: impl FnOnce(Diagnostic, usize)) -> Block {
    let code = Block::code(Some(LANGUAGE.to_owned()), source);
    let drawings = catch_unwind(AssertUnwindSafe(|| drawings(source)))
        .unwrap_or_else(|_| Err(Refusal::new("the layout failed", "this is a bug: please report it with the diagram")));
    let Refusal { mut cause, hint, offset } = match drawings {
        Ok(drawings) => {
            let alt = description(&drawings[0].svg);
            return Block::Diagram(Box::new(Diagram { alt, drawings, source: vec![code] }));
        }
        Err(refusal) => refusal,
    };
    let line = offset.map(|offset| source.bytes().take(offset).filter(|&byte| byte == b'\n').count());
    if let Some(text) = line.and_then(|line| source.lines().nth(line)) {
        cause += &format!(", in `{}`", text.trim().chars().take(60).collect::<String>());
    }
    let warning = Diagnostic::warning("bad-diagram", format!("the diagram is shown as code: {cause}"));
    warn(warning.hint(hint), line.unwrap_or(0));
    code
}

fn drawings(source: &str) -> Result<Vec<Drawing>, Refusal> {
    if source.len() > MAX_SOURCE_BYTES {
        return Err(Refusal::too_large(format!("it is longer than {MAX_SOURCE_BYTES} bytes")));
    }
    if fanned_edges(source) > MAX_PARTS {
        return Err(Refusal::too_large(format!("its `&` make more than {MAX_PARTS} edges")));
    } else if days_to_check(source) > MAX_DAYS {
        let cause = format!("it has `excludes`, and tasks of more than {MAX_DAYS} days in all");
        return Err(Refusal::new(cause, "check its dates and durations"));
    }
    let light = draw(source, "default", Scheme::Light)?;
    if let Some(scheme) = own_scheme(source) {
        return Ok(vec![Drawing { scheme, ..light }]);
    }
    // Where colours tell the parts apart, those of the usual dark theme are all but black.
    let has_palette = matches!(kind(&light.svg), "Git graph" | "Mind map" | "Pie chart" | "Timeline");
    Ok(vec![light, draw(source, if has_palette { "redux-dark-color" } else { "dark" }, Scheme::Dark)?])
}

/// How many edges the lists in `a & b --> c & d` stand for. merman would make them all before it counts them.
fn fanned_edges(source: &str) -> usize {
    static LINK: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"[-=.~]{2,}").unwrap());
    let of_line = |line: &str| {
        let lists = LINK.split(line).map(|list| list.matches('&').count() + 1).filter(|&length| length > 1);
        lists.tuple_windows().map(|(from, to)| from * to).sum::<usize>()
    };
    source.lines().map(of_line).sum()
}

/// At most how many days of a Gantt chart must be held against its `excludes`, which merman does one by one.
fn days_to_check(source: &str) -> u64 {
    static DURATION: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"(?m)[,:]\s*([0-9.]+)([hdwMy])\s*$").unwrap());
    static YEAR: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"[,:]\s*([0-9]{4})[-/][0-9]").unwrap());
    if !source.contains("gantt") || !source.contains("excludes") {
        return 0;
    }
    let days = DURATION.captures_iter(source).map(|found| {
        let units = [("h", 0.05), ("w", 7.0), ("M", 31.0), ("y", 366.0)];
        found[1].parse().unwrap_or(0.0) * units.iter().find(|unit| unit.0 == &found[2]).map_or(1.0, |unit| unit.1)
    });
    let years = YEAR.captures_iter(source).filter_map(|found| found[1].parse::<u64>().ok()).collect_vec();
    let span = years.iter().minmax().into_option().map_or(0, |(first, last)| last - first);
    (days.sum::<f64>() as u64).saturating_add(span * 366 * years.len() as u64 / 2)
}

/// The background that `source` was written for, if it has colours of its own. On any other, its text could be lost.
fn own_scheme(source: &str) -> Option<Scheme> {
    static DARK: LazyLock<Regex> = LazyLock::new(|| Regex::new(r#"\btheme["']?\s*:\s*["']?[a-z-]*dark"#).unwrap());
    static COLOURED: LazyLock<Regex> = LazyLock::new(|| {
        // C4 diagrams have their colours whatever the theme.
        Regex::new(r#"(?m)\b(theme|themeVariables|themeCSS|fill|color)["']?\s*:|^\s*((rect|box)\s|C4[A-Z])"#).unwrap()
    });
    if DARK.is_match(source) { Some(Scheme::Dark) } else { COLOURED.is_match(source).then_some(Scheme::Light) }
}

fn draw(source: &str, theme: &str, scheme: Scheme) -> Result<Drawing, Refusal> {
    let config = MermaidConfig::from_value(serde_json::json!({
        "theme": theme,
        "look": "classic",
        "fontFamily": "Arial, Helvetica, sans-serif",
        // Boxes that fit their words, as in Mermaid 11, keep a diagram narrow enough for the page.
        "flowchart": {"minNodeWidth": 20, "wrappingWidth": 200},
        "state": {"minNodeWidth": 20, "wrappingWidth": 200},
    }));
    let policy = RenderResourcePolicy::interactive()
        .with_limit(ResourceLimitId::MaxModelItems, MAX_PARTS)
        .and_then(|policy| policy.with_limit(ResourceLimitId::MaxLayoutWorkUnits, MAX_LAYOUT_STEPS))
        .and_then(|policy| policy.with_limit(ResourceLimitId::MaxSvgBytes, MAX_SVG_BYTES))
        .expect("these can be limited");
    let renderer = Renderer::new().with_engine(Engine::new().with_site_config(config));
    let renderer = renderer.with_resource_policy(*policy.input_policy());
    let environment = SvgEnvironment::deterministic().with_resource_policy(policy);
    let request = RenderRequest::svg(source, OperationControl::new(), SvgRequest { environment, ..Default::default() });
    let RenderOutput::Svg(Some(output)) = renderer.render(request).map_err(refusal)? else {
        return Err(refusal(RenderError::NoDiagram));
    };
    let empty = || Refusal::new("it has nothing to show", "add to it, or remove it");
    let (width, height) = size(output.svg()).ok_or_else(empty)?;
    let content = output.svg().trim_end().strip_suffix("</svg>").ok_or_else(empty)?;
    Ok(Drawing { scheme, svg: [content, STYLE, "</svg>"].concat(), width, height })
}

fn refusal(error: RenderError) -> Refusal {
    const HINT: &str = "correct it; to show it as code with no warning, give it the language `text`";
    match error {
        RenderError::Parse(fault) => {
            let offset = fault.terminal_diagnostic_details().span.map(|span| span.start);
            let message = fault.terminal_safe_message();
            // The rest of that message is for those who compile merman.
            match message.split_once("; enable the ") {
                Some((cause, _)) => Refusal::new(cause, "save it as a picture, or give it the language `text`"),
                None => Refusal { offset, ..Refusal::new(message, HINT) },
            }
        }
        RenderError::ResourceLimitExceeded(limit) => {
            let unit = match limit.id {
                "max_model_items" => "parts",
                "max_model_nesting_depth" => "levels",
                "max_layout_work_units" => "steps of layout",
                "max_svg_bytes" => "bytes when drawn",
                other => other,
            };
            Refusal::too_large(format!("it is over the limit of {} {unit}", limit.maximum))
        }
        other => Refusal::new(other.to_string(), HINT),
    }
}

/// The value of an attribute of the outermost element of `svg`.
fn root_attribute<'a>(svg: &'a str, name: &str) -> Option<&'a str> {
    let (tag, _) = svg.split_once('>')?;
    tag.split_once(&format!(" {name}=\""))?.1.split('"').next()
}

fn size(svg: &str) -> Option<(u32, u32)> {
    let mut lengths = root_attribute(svg, "viewBox")?.split(' ').skip(2).map(|number| number.parse::<f64>().ok());
    let mut next = || lengths.next()?.filter(|&length| length >= 1.0).map(|length| length.ceil() as u32);
    Some((next()?, next()?))
}

/// What `accTitle` and `accDescr` say, or else the kind of diagram.
fn description(svg: &str) -> String {
    let text = |start: &str| {
        let (_, content) = svg.split_once(start)?.1.split_once('>')?;
        let text = quick_xml::escape::unescape(content.split('<').next()?).ok()?;
        Some(collapsed(&text)).filter(|text| !text.is_empty())
    };
    match (text("<title id=\"chart-title-"), text("<desc id=\"chart-desc-")) {
        (Some(title), Some(more)) => format!("{title}: {more}"),
        (title, more) => title.or(more).unwrap_or_else(|| kind(svg).to_owned()),
    }
}

fn kind(svg: &str) -> &'static str {
    const KINDS: [(&str, &str); 17] = [
        ("block", "Block diagram"),
        ("c4", "C4 diagram"),
        ("class", "Class diagram"),
        ("er", "Entity relationship diagram"),
        ("flowchart", "Flowchart"),
        ("gantt", "Gantt chart"),
        ("git", "Git graph"),
        ("journey", "User journey"),
        ("mindmap", "Mind map"),
        ("packet", "Packet diagram"),
        ("pie", "Pie chart"),
        ("quadrant", "Quadrant chart"),
        ("requirement", "Requirement diagram"),
        ("sequence", "Sequence diagram"),
        ("state", "State diagram"),
        ("timeline", "Timeline"),
        ("xychart", "Chart"),
    ];
    let own = root_attribute(svg, "aria-roledescription").unwrap_or_default();
    KINDS.iter().find(|(start, _)| own.starts_with(start)).map_or("Diagram", |&(_, name)| name)
}
