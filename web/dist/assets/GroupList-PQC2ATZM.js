/*! Bundled libraries and their licences: /notices.txt */
import{i as a}from"./chunk-TYIKF5LC.js";import"./chunk-GISXBNXO.js";import"./chunk-ZMSZFYP5.js";import"./chunk-QW7U5PVG.js";import"./chunk-5OVNYC3S.js";export{a as GroupList};
