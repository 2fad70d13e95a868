/*! Bundled libraries and their licences: /notices.txt */
import{a}from"./chunk-AFCTOANS.js";import"./chunk-SBNEHLKX.js";import"./chunk-QW7U5PVG.js";import"./chunk-5OVNYC3S.js";export{a as explainServerError};
