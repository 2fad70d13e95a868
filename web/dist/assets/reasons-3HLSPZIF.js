/*! Bundled libraries and their licences: /notices.txt */
import{a}from"./chunk-5K3GLR2V.js";import"./chunk-WVFHPCBU.js";import"./chunk-QW7U5PVG.js";import"./chunk-5OVNYC3S.js";export{a as explainServerError};
