/*! Bundled libraries and their licences: /notices.txt */
import{a}from"./chunk-B5ZACPN3.js";import"./chunk-PJJSQHYN.js";import"./chunk-QW7U5PVG.js";import"./chunk-5OVNYC3S.js";export{a as explainServerError};
