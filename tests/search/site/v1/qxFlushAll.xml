<refentry>
  <refnamediv><refname>qxFlushAll</refname><refpurpose>drain every queue</refpurpose></refnamediv>
  <refsynopsisdiv><funcsynopsis>
    <funcprototype>
      <funcdef>int <function>qxFlushAll</function></funcdef>
      <paramdef>qx_device <parameter>device</parameter></paramdef>
    </funcprototype>
  </funcsynopsis></refsynopsisdiv>
</refentry>
