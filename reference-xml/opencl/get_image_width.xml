<?xml version="1.0" encoding="UTF-8"?>
<refentry xmlns="http://docbook.org/ns/docbook" version="5.0">
  <refmeta>
    <refentrytitle>get_image_width</refentrytitle>
    <refmiscinfo class="manual">Image functions</refmiscinfo>
  </refmeta>
  <refnamediv>
    <refname>get_image_width</refname>
    <refname>get_image_height</refname>
    <refname>get_image_depth</refname>
    <refname>get_image_dim</refname>
    <refname>get_image_array_size</refname>
    <refpurpose>Size of an image</refpurpose>
  </refnamediv>
  <refsynopsisdiv>
    <funcsynopsis>
      <funcprototype>
        <funcdef><type>int</type> <function>get_image_width</function></funcdef>
        <paramdef><type>image1d_t</type> <parameter>image</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>int</type> <function>get_image_width</function></funcdef>
        <paramdef><type>image1d_buffer_t</type> <parameter>image</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>int</type> <function>get_image_width</function></funcdef>
        <paramdef><type>image1d_array_t</type> <parameter>image</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>int</type> <function>get_image_width</function></funcdef>
        <paramdef><type>image2d_t</type> <parameter>image</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>int</type> <function>get_image_width</function></funcdef>
        <paramdef><type>image2d_array_t</type> <parameter>image</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>int</type> <function>get_image_width</function></funcdef>
        <paramdef><type>image3d_t</type> <parameter>image</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>int</type> <function>get_image_height</function></funcdef>
        <paramdef><type>image2d_t</type> <parameter>image</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>int</type> <function>get_image_height</function></funcdef>
        <paramdef><type>image2d_array_t</type> <parameter>image</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>int</type> <function>get_image_height</function></funcdef>
        <paramdef><type>image3d_t</type> <parameter>image</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>int</type> <function>get_image_depth</function></funcdef>
        <paramdef><type>image3d_t</type> <parameter>image</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>int2</type> <function>get_image_dim</function></funcdef>
        <paramdef><type>image2d_t</type> <parameter>image</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>int2</type> <function>get_image_dim</function></funcdef>
        <paramdef><type>image2d_array_t</type> <parameter>image</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>int4</type> <function>get_image_dim</function></funcdef>
        <paramdef><type>image3d_t</type> <parameter>image</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>size_t</type> <function>get_image_array_size</function></funcdef>
        <paramdef><type>image1d_array_t</type> <parameter>image</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>size_t</type> <function>get_image_array_size</function></funcdef>
        <paramdef><type>image2d_array_t</type> <parameter>image</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 xml:id="parameters">
    <title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>image</parameter></term>
        <listitem>
          <para>An image with any access qualifier.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 xml:id="description">
    <title>Description</title>
    <variablelist>
      <varlistentry>
        <term><function>get_image_width</function></term>
        <listitem>
          <para>Returns the number of pixels in one row of an image.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><function>get_image_height</function></term>
        <listitem>
          <para>Returns the number of rows in an image.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><function>get_image_depth</function></term>
        <listitem>
          <para>Returns the number of slices in a 3D image.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><function>get_image_dim</function></term>
        <listitem>
          <para>Returns an image's size as a vector: (width, height), or (width, height, depth, 0)
            for a 3D image.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><function>get_image_array_size</function></term>
        <listitem>
          <para>Returns the number of layers in an image array.</para>
        </listitem>
      </varlistentry>
    </variablelist>
    <warning>
      <para>The fourth component of a 3D size is 0, so
        <code>all(at &lt; get_image_dim(volume))</code> fails for every valid position. Compare
        <code>.xyz</code>.</para>
    </warning>
  </refsect1>
  <refsect1 xml:id="example">
    <title>Example</title>
    <programlisting language="opencl">bool in_volume(__read_only image3d_t volume, int3 at)
{
    return all(at &gt;= 0 &amp;&amp; at &lt; get_image_dim(volume).xyz);
}</programlisting>
  </refsect1>
  <refsect1 xml:id="see-also">
    <title>See also</title>
    <para><citerefentry><refentrytitle>image2d_t</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>imageFormats</refentrytitle></citerefentry></para>
  </refsect1>
</refentry>
