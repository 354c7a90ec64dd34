<refentry>
  <refnamediv><refname>qxGetDeviceInfo</refname><refpurpose>describe a device</refpurpose></refnamediv>
  <refsynopsisdiv><funcsynopsis>
    <funcprototype>
      <funcdef>int <function>qxGetDeviceInfo</function></funcdef>
      <paramdef>qx_device <parameter>device</parameter></paramdef>
    </funcprototype>
  </funcsynopsis></refsynopsisdiv>
  <refsect1><title>Description</title>
    <informaltable><tgroup cols="2">
      <thead><row><entry>Property</entry><entry>Meaning</entry></row></thead>
      <tbody>
        <row><entry><constant>QX_DEVICE_NAME</constant></entry><entry>What its maker calls it.</entry></row>
        <row><entry><constant>QX_DEVICE_MAX_LANE_GROUP_SIZE</constant></entry><entry>The most lanes that march together.</entry></row>
      </tbody>
    </tgroup></informaltable>
  </refsect1>
</refentry>
