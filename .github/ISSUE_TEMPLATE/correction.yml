name: Suggest a correction
description: A rating, note or setting is wrong or out of date.
title: "Correction: "
body:
  - type: markdown
    attributes:
      value: Report an exploitable bug to the framework's maintainers, not here.
  - type: input
    id: framework
    attributes: { label: Framework and version, placeholder: pydantic-ai 2.54.0 }
    validations: { required: true }
  - type: input
    id: control
    attributes: { label: Control, description: Its id is on the Method page., placeholder: step-cap }
    validations: { required: true }
  - type: dropdown
    id: rating
    attributes:
      label: The right rating
      options: [default, default (partial), opt-in, opt-in (partial), absent, not-applicable, not-assessed]
    validations: { required: true }
  - type: textarea
    id: evidence
    attributes:
      label: Evidence
      description: The path, lines and commit that show it, or a search that finds nothing. For opt-in, the setting.
    validations: { required: true }
