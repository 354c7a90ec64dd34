<doxygen version="1.9.4">
  <compounddef id="classmill_1_1WaterWheel" kind="class" language="C++" prot="public">
    <compoundname>mill::WaterWheel</compoundname>
    <basecompoundref refid="classmill_1_1Wheel" prot="public" virt="non-virtual">mill::Wheel</basecompoundref>
    <sectiondef kind="public-func">
      <memberdef kind="function" id="classmill_1_1WaterWheel_1a00000000000000000000000000000005" prot="public" virt="virtual">
        <type>int</type><argsstring>() override</argsstring><name>turn</name>
        <reimplements refid="classmill_1_1Wheel_1a00000000000000000000000000000004">turn</reimplements>
        <briefdescription><para>Opens the sluice for one turn.</para></briefdescription>
        <location file="mill.h" line="6"/>
      </memberdef>
    </sectiondef>
    <briefdescription><para>A wheel in a stream.</para></briefdescription>
    <location file="mill.h" line="6"/>
  </compounddef>
</doxygen>
