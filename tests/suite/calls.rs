//! What bodies call, and what overrides take from their bases.

use serde_json::Value;

use crate::harness::Project;

#[track_caller]
fn symbol<'a>(symbols: &'a [Value], qualified: &str) -> &'a Value {
    let (scope, name) = qualified.rsplit_once("::").unwrap_or(("", qualified));
    symbols.iter().find(|symbol| symbol["scope"] == scope && symbol["name"] == name).expect(qualified)
}

#[track_caller]
fn called_by<'a>(symbols: &'a [Value], qualified: &str) -> Vec<&'a str> {
    let relations = symbol(symbols, qualified)["relations"].as_array().unwrap().iter();
    let mut names: Vec<_> =
        relations.filter(|it| it["kind"] == "calls").map(|it| it["name"].as_str().unwrap()).collect();
    names.sort_unstable();
    names
}

const PARTS: &str = "void close(); void tick(); void step();\n\
    struct Part { void oil(); };\n\
    struct Valve : Part { void open(); void close(); void test(); Part *seal(); };\n\
    using ValvePtr = std::shared_ptr<Valve>;\n";

#[test]
fn calls_are_followed_through_the_types_of_locals_fields_and_results() {
    let pump = "class Pump { public:\n\
        void start(Valve &inlet) { inlet.open(); outlet_->close(); spares_[0].oil(); }\n\
        void check() { ValvePtr v = find(); auto seal = v->seal(); seal->oil(); this->start(*v); }\n\
        void sweep() { for (const auto &spare : spares_) spare.test(); }\n\
        Pump() : level_(measure()) {}\n\
        ValvePtr find(); static int measure();\n\
        private: std::unique_ptr<Valve> outlet_; std::vector<Valve> spares_; int level_; };";
    let symbols = Project::new().file("ref/a.h", format!("{PARTS}{pump}")).symbols();
    assert_eq!(called_by(&symbols, "Pump::start"), ["Part::oil", "Valve::close", "Valve::open"]);
    assert_eq!(called_by(&symbols, "Pump::check"), ["Part::oil", "Pump::find", "Pump::start", "Valve::seal"]);
    assert_eq!(called_by(&symbols, "Pump::sweep"), ["Valve::test"]);
    assert_eq!(called_by(&symbols, "Pump::Pump"), ["Pump::measure"]);
}

#[test]
fn nothing_is_taken_for_the_global_of_its_name() {
    let code = "class Tank { public: void drain(Hook tick) { Hook step = tick; tick(); step(); close(); } private: void close(); };\n\
        template <class Valve> void use(Valve v, Unknown u) { v.open(); Valve::test(); u.close(); }";
    let symbols = Project::new().file("ref/a.h", format!("{PARTS}{code}")).symbols();
    assert_eq!((called_by(&symbols, "Tank::drain"), called_by(&symbols, "use")), (vec![], vec![]));
}

#[test]
fn nor_is_what_a_base_may_have_that_is_hidden_or_not_in_the_site() {
    let code = "void log_line();\nclass Base { protected: /** \\internal */ void tick(); };\nstruct Middle : Base {};\n\
        struct Heir : Middle { void run() { tick(); step(); } };\n\
        struct Stream : std::ostream { void put(); void run() { close(); put(); log_line(); } };";
    let symbols = Project::new().file("ref/a.h", format!("{PARTS}{code}")).symbols();
    assert_eq!(called_by(&symbols, "Heir::run"), ["step"]);
    assert_eq!(called_by(&symbols, "Stream::run"), ["Stream::put", "log_line"]);
}

#[test]
fn bodies_in_source_files_are_read_on_request() {
    let source =
        "static void helper() { close(); }\nstatic Valve spare;\nvoid tick() { helper(); step(); spare.open(); }";
    let symbols = |keys| Project::with_keys(keys).file("ref/a.h", PARTS).file("ref/a.cpp", source).symbols();
    assert_eq!(called_by(&symbols(""), "tick"), [""; 0]);
    assert_eq!(called_by(&symbols("calls = true"), "tick"), ["Valve::open", "step"]);
}

#[test]
fn calls_are_found_through_using_namespace() {
    let header =
        "namespace net { void flush(); struct Link { void send(); void close(); }; }\nvoid stop(net::Link &link);";
    let source =
        "using namespace net;\nvoid Link::close() { send(); }\nvoid stop(Link &link) { link.close(); flush(); }";
    let symbols = Project::with_keys("calls = true").file("ref/a.h", header).file("ref/a.cpp", source).symbols();
    assert_eq!(called_by(&symbols, "net::Link::close"), ["net::Link::send"]);
    assert_eq!(called_by(&symbols, "stop"), ["net::Link::close", "net::flush"]);
}

#[test]
fn an_override_takes_the_comment_of_the_overload_that_it_overrides() {
    let header = "namespace io { struct Text; struct Log {\n\
        /// Adds a byte.\n virtual void put(char byte);\n\
        /// Adds a line.\n/// @param line what @p line says\n virtual void put(const io::Text &line);\n\
        /// Waits.\n/// @return the time\n virtual int wait(size_t most);\n\
        /// Shortens.\n virtual void cut(size_t to);\n/// Not virtual.\n void name();\n };\n\
        struct Middle : Log { int wait(size_t most) override; void cut(Size to) override; };\n\
        struct FileLog : Middle {\n/// Adds a number.\n void put(long number);\n void put(Text const &words);\n\
        /// @inheritdoc\n/// It also syncs.\n int wait(size_t most);\n void name(); }; }";
    let project = Project::new().file("ref/a.h", header);
    assert!(!project.build().stderr.contains("warning"));
    let page = project.page("ref/io.FileLog.html");
    page.shows("Overrides, and is described by: Log::put").shows("Adds a line.").shows("what words says");
    page.shows("Waits.").shows("It also syncs.").shows("the time");
    assert!(["Adds a byte", "Not virtual"].iter().all(|text| !page.texts("main").concat().contains(text)));
    project.page("ref/io.Log.html").shows("Overridden by: FileLog::put").shows("Overridden by: Middle::wait");
    project.page("ref/io.Middle.html").shows("Shortens.");
    assert_eq!(symbol(&project.symbols(), "io::Middle::wait")["summary"], "Waits.");
}

#[test]
fn doxygens_references_lose_the_parameters_and_locals_that_it_took_for_globals() {
    let member = |kind, name: &str, rest: &str| {
        format!(
            "<memberdef kind='{kind}' id='a_8h_1{name}' prot='public'><type>int</type><name>{name}</name>{rest}</memberdef>"
        )
    };
    let globals = ["depth", "sum", "limit"];
    let used = "<referencedby refid='a_8h_1dig'>dig</referencedby><location file='a.h' line='1'/>";
    let references = globals.map(|name| format!("<references refid='a_8h_1{name}'>{name}</references>")).concat();
    let head = "<argsstring>(int depth)</argsstring><param><type>int</type><declname>depth</declname></param>";
    let dig = format!("{head}{references}<location file='a.h' line='2' bodyfile='a.h' bodystart='2'/>");
    let xml = format!(
        "<doxygen><compounddef id='a_8h' kind='file'><compoundname>a.h</compoundname><sectiondef>{}{}</sectiondef>\
         <programlisting><codeline lineno='2'>int dig(int depth) {{ Size sum = depth; return sum + limit; }}</codeline>\
         </programlisting><location file='a.h'/></compounddef></doxygen>",
        globals.map(|name| member("variable", name, used)).concat(),
        member("function", "dig", &dig),
    );
    let symbols = Project::new().file("ref/a_8h.xml", xml).symbols();
    let related =
        |name| Vec::from_iter(symbol(&symbols, name)["relations"].as_array().unwrap().iter().map(|it| &it["name"]));
    assert_eq!(related("dig"), ["limit"]);
    assert_eq!(globals.map(|name| related(name).len()), [0, 0, 1]);
}
