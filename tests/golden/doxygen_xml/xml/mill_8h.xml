<doxygen version="1.9.4">
  <compounddef id="mill_8h" kind="file" language="C++">
    <compoundname>mill.h</compoundname>
    <includes local="no">cstddef</includes>
    <innerclass refid="classmill_1_1Wheel" prot="public">mill::Wheel</innerclass>
    <innerclass refid="classmill_1_1WaterWheel" prot="public">mill::WaterWheel</innerclass>
    <innernamespace refid="namespacemill">mill</innernamespace>
    <sectiondef kind="define">
      <memberdef kind="define" id="mill_8h_1a00000000000000000000000000000001" prot="public" static="no">
        <name>MILL_SACKS</name>
        <param><defname>kilos</defname></param>
        <initializer>((kilos) / 25)</initializer>
        <briefdescription><para>Counts full sacks.</para></briefdescription>
        <location file="mill.h" line="2"/>
      </memberdef>
    </sectiondef>
    <briefdescription><para>Grinds grain.</para></briefdescription>
    <programlisting>
      <codeline lineno="1"><highlight>#include<sp/>&lt;cstddef&gt;</highlight></codeline>
      <codeline lineno="2"><highlight>#define<sp/>MILL_SACKS(kilos)<sp/>((kilos)<sp/>/<sp/>25)</highlight></codeline>
      <codeline lineno="3"><highlight>namespace<sp/>mill<sp/>{</highlight></codeline>
      <codeline lineno="4"><highlight>enum<sp/>Grade<sp/>{<sp/>Coarse<sp/>=<sp/>1,<sp/>Fine<sp/>};</highlight></codeline>
      <codeline lineno="5"><highlight>class<sp/>Wheel<sp/>{<sp/>public:<sp/>virtual<sp/>int<sp/>turn()<sp/>=<sp/>0;<sp/>};</highlight></codeline>
      <codeline lineno="6"><highlight>class<sp/>WaterWheel<sp/>:<sp/>public<sp/>Wheel<sp/>{<sp/>public:<sp/>int<sp/>turn()<sp/>override;<sp/>};</highlight></codeline>
      <codeline lineno="7"><highlight>int<sp/>grind(Wheel<sp/>&amp;wheel,<sp/>Grade<sp/>grade)<sp/>{<sp/>return<sp/>wheel.turn();<sp/>}</highlight></codeline>
      <codeline lineno="8"><highlight>}</highlight></codeline>
    </programlisting>
    <location file="mill.h"/>
  </compounddef>
</doxygen>
