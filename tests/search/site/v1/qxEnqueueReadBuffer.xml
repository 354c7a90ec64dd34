<refentry>
  <refnamediv><refname>qxEnqueueReadBuffer</refname><refpurpose>copy a buffer to the host</refpurpose></refnamediv>
  <refsynopsisdiv><funcsynopsis>
    <funcprototype>
      <funcdef>int <function>qxEnqueueReadBuffer</function></funcdef>
      <paramdef>qx_queue <parameter>queue</parameter></paramdef>
    </funcprototype>
  </funcsynopsis></refsynopsisdiv>
  <refsect1><title>Description</title>
    <para>Blocks like a tortoise.</para>
  </refsect1>
</refentry>
