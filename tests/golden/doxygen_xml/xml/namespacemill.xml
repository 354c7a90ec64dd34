<doxygen version="1.9.4">
  <compounddef id="namespacemill" kind="namespace" language="C++">
    <compoundname>mill</compoundname>
    <innerclass refid="classmill_1_1Wheel" prot="public">mill::Wheel</innerclass>
    <innerclass refid="classmill_1_1WaterWheel" prot="public">mill::WaterWheel</innerclass>
    <sectiondef kind="enum">
      <memberdef kind="enum" id="namespacemill_1a00000000000000000000000000000002" prot="public" strong="no">
        <name>Grade</name>
        <enumvalue id="namespacemill_1a00000000000000000000000000000002a1" prot="public">
          <name>Coarse</name><initializer>= 1</initializer>
          <briefdescription><para>For porridge.</para></briefdescription>
        </enumvalue>
        <enumvalue id="namespacemill_1a00000000000000000000000000000002a2" prot="public">
          <name>Fine</name>
          <briefdescription><para>For bread.</para></briefdescription>
        </enumvalue>
        <briefdescription><para>How small the flour is.</para></briefdescription>
        <location file="mill.h" line="4"/>
      </memberdef>
    </sectiondef>
    <sectiondef kind="func"><member refid="group__work_1ga00000000000000000000000000000003" kind="function"/></sectiondef>
    <briefdescription><para>The whole mill.</para></briefdescription>
    <location file="mill.h" line="3"/>
  </compounddef>
</doxygen>
