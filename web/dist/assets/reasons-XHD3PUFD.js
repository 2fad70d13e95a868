/*! Bundled libraries and their licences: /notices.txt */
import{a}from"./chunk-E4LHSS4K.js";import"./chunk-T5UHEZUW.js";import"./chunk-QW7U5PVG.js";import"./chunk-5OVNYC3S.js";export{a as explainServerError};
