/*! Bundled libraries and their licences: /notices.txt */
import{a}from"./chunk-ROO3JJ3E.js";import"./chunk-LNURI7QF.js";import"./chunk-QW7U5PVG.js";import"./chunk-5OVNYC3S.js";export{a as explainServerError};
