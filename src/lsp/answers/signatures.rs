//! The overloads of the call that the cursor is in.

use gen_lsp_types::{
    ActiveParameter, ParameterInformation, ParameterInformationLabel, SignatureHelp, SignatureHelpParams,
    SignatureInformation,
};

use super::{Context, markup};
use crate::lsp::document::utf16_length;
use crate::write::markdown::Overload;

pub(super) fn help(context: &Context, params: &SignatureHelpParams) -> Option<SignatureHelp> {
    let (code, offset) = context.cursor(&params.text_document_position_params)?;
    let call = code.call_at(&context.snapshot.vocabulary, offset)?;
    let overloads = context.snapshot.markdown().overloads(call.callee, call.written);

    let takes = |overload: &Overload, count: usize| overload.is_variadic || overload.parameters.len().max(1) >= count;
    let shown = params.context.as_ref().and_then(|context| context.active_signature_help.as_ref());
    let chosen = shown.and_then(|shown| shown.signatures.get(shown.active_signature? as usize));
    // The one that the user has stepped to stays while it fits.
    let (active, _) = overloads.iter().enumerate().min_by_key(|(_, overload)| {
        let is_chosen = chosen.is_some_and(|chosen| chosen.label == overload.label);
        (!takes(overload, call.argument + 1), !takes(overload, call.arguments), !is_chosen)
    })?;
    let signatures: Vec<_> =
        overloads.into_iter().map(|overload| signature(context, overload, call.argument)).collect();
    let active_parameter = signatures[active].active_parameter;
    Some(SignatureHelp { signatures, active_signature: Some(active as u32), active_parameter })
}

fn signature(context: &Context, overload: Overload, argument: usize) -> SignatureInformation {
    let Overload { label, text, parameters, is_variadic } = overload;
    let documentation = |text| markup::documentation(text, context.abilities.markdown_signatures);
    let active = if is_variadic { argument.min(parameters.len().saturating_sub(1)) } else { argument };
    let parameters = parameters.into_iter().map(|parameter| {
        let (start, end) = (parameter.range.start, parameter.range.end);
        let label = if context.abilities.parameter_offsets {
            ParameterInformationLabel::Tuple((utf16_length(&label[..start]), utf16_length(&label[..end])))
        } else {
            ParameterInformationLabel::String(label[start..end].to_owned())
        };
        ParameterInformation { label, documentation: documentation(parameter.text) }
    });
    SignatureInformation {
        parameters: Some(parameters.collect()),
        documentation: documentation(text),
        active_parameter: Some(ActiveParameter::Int(active as u32)),
        label,
    }
}
