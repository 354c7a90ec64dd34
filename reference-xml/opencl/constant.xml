<?xml version="1.0" encoding="UTF-8"?>
<refentry xmlns="http://docbook.org/ns/docbook" version="5.0">
  <refmeta>
    <refentrytitle>__constant</refentrytitle>
    <refmiscinfo class="manual">Qualifiers and attributes</refmiscinfo>
  </refmeta>
  <refnamediv>
    <refname role="keyword">__constant</refname>
    <refname role="keyword">constant</refname>
    <refpurpose>Address space of read-only data shared by all work-items</refpurpose>
  </refnamediv>
  <refsect1 xml:id="description">
    <title>Description</title>
    <para>This space holds tables that no kernel writes: buffers passed as <code>__constant</code>
      pointers, string literals, and variables at program scope. Such a variable needs an
      initializer that is known at compile time. Many devices cache this memory, and serve it
      fastest when all work-items read the same element. The spelling <code>constant</code> means
      the same.</para>
    <warning>
      <para>It is scarce. A full-profile device need only allow 64 KB in one buffer and eight such
        arguments (<constant>CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE</constant>,
        <constant>CL_DEVICE_MAX_CONSTANT_ARGS</constant>). For more, use
        <code>__global const</code>, which is a different pointer type.</para>
    </warning>
  </refsect1>
  <refsect1 xml:id="example">
    <title>Example</title>
    <programlisting language="opencl">__constant float weights[3] = {0.25f, 0.5f, 0.25f};

__kernel void blur(__global const float *in, __global float *out)
{
    size_t i = get_global_id(0);
    out[i] = weights[0] * in[i] + weights[1] * in[i + 1] + weights[2] * in[i + 2];
}</programlisting>
  </refsect1>
  <refsect1 xml:id="see-also">
    <title>See also</title>
    <para><citerefentry><refentrytitle>global</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>qualifiers</refentrytitle></citerefentry></para>
  </refsect1>
</refentry>
