<doxygen version="1.9.4">
  <compounddef id="group__work" kind="group">
    <compoundname>work</compoundname>
    <title>Daily work</title>
    <sectiondef kind="func">
      <memberdef kind="function" id="group__work_1ga00000000000000000000000000000003" prot="public" static="no">
        <type>int</type>
        <definition>int mill::grind</definition>
        <argsstring>(Wheel &amp;wheel, Grade grade)</argsstring>
        <name>grind</name>
        <briefdescription><para>Makes flour.</para></briefdescription>
        <detaileddescription>
          <para>Each turn of the <ref refid="classmill_1_1Wheel" kindref="compound">Wheel</ref> gives <formula>$2^n$</formula> grams.
            <parameterlist kind="param">
              <parameteritem>
                <parameternamelist><parametername direction="inout">wheel</parametername></parameternamelist>
                <parameterdescription><para>What drives the stones.</para></parameterdescription>
              </parameteritem>
            </parameterlist>
            <simplesect kind="return"><para>The <bold>grams</bold> of flour.</para></simplesect>
            <simplesect kind="since"><para>2.1</para></simplesect>
            <simplesect kind="note"><para>Dust burns.</para></simplesect>
          </para>
        </detaileddescription>
        <location file="mill.h" line="7" bodyfile="mill.h" bodystart="7" bodyend="7"/>
        <references refid="classmill_1_1Wheel_1a00000000000000000000000000000004">mill::Wheel::turn</references>
      </memberdef>
    </sectiondef>
    <briefdescription><para>What the miller does.</para></briefdescription>
  </compounddef>
</doxygen>
