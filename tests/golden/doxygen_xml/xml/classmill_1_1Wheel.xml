<doxygen version="1.9.4">
  <compounddef id="classmill_1_1Wheel" kind="class" language="C++" prot="public" abstract="yes">
    <compoundname>mill::Wheel</compoundname>
    <derivedcompoundref refid="classmill_1_1WaterWheel" prot="public" virt="non-virtual">mill::WaterWheel</derivedcompoundref>
    <sectiondef kind="public-func">
      <memberdef kind="function" id="classmill_1_1Wheel_1a00000000000000000000000000000004" prot="public" virt="pure-virtual">
        <type>int</type><argsstring>()=0</argsstring><name>turn</name>
        <briefdescription><para>Goes round once.</para></briefdescription>
        <location file="mill.h" line="5"/>
        <referencedby refid="group__work_1ga00000000000000000000000000000003">mill::grind</referencedby>
      </memberdef>
    </sectiondef>
    <briefdescription><para>A source of power.</para></briefdescription>
    <location file="mill.h" line="5"/>
  </compounddef>
</doxygen>
