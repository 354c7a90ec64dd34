<refentry>
  <refnamediv><refname>qxEnqueueNDRangeKernel</refname><refpurpose>launch a kernel over a grid</refpurpose></refnamediv>
  <refsynopsisdiv><funcsynopsis>
    <funcprototype>
      <funcdef>int <function>qxEnqueueNDRangeKernel</function></funcdef>
      <paramdef>qx_queue <parameter>queue</parameter></paramdef>
      <paramdef>const size_t * <parameter>sizes</parameter></paramdef>
    </funcprototype>
  </funcsynopsis></refsynopsisdiv>
  <refsect1><title>Errors</title>
    <itemizedlist><listitem><para><errorname>QX_INVALID_LANE_COUNT</errorname> if there are too many lanes.</para></listitem></itemizedlist>
  </refsect1>
</refentry>
