<refentry>
  <refnamediv><refname>qxEnqueueReadBuffer</refname><refpurpose>copy a buffer to the host</refpurpose></refnamediv>
  <refsynopsisdiv><funcsynopsis>
    <funcprototype>
      <funcdef>int <function>qxEnqueueReadBuffer</function></funcdef>
      <paramdef>qx_queue <parameter>queue</parameter></paramdef>
    </funcprototype>
  </funcsynopsis></refsynopsisdiv>
  <refsect1><title>Errors</title>
    <itemizedlist><listitem><para><errorname>QX_INVALID_LANE_COUNT</errorname> if there are too many lanes.</para></listitem></itemizedlist>
  </refsect1>
  <refsect1><title>See also</title>
    <para><citerefentry><refentrytitle>qxGetDeviceInfo</refentrytitle></citerefentry></para>
  </refsect1>
</refentry>
