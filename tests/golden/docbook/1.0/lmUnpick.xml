<refentry id="lmUnpick">
  <refnamediv><refname>lmUnpick</refname><refpurpose>take out the last row</refpurpose></refnamediv>
  <refsynopsisdiv>
    <funcsynopsis>
      <funcprototype><funcdef>void <function>lmUnpick</function></funcdef><void/></funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1><title>Description</title>
    <para>Undoes one row of <function>lmWeave</function>. See <ulink url="https://example.org/knots">knots</ulink>.</para>
  </refsect1>
</refentry>
