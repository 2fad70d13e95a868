/*! Bundled libraries and their licences: /notices.txt */
import{i as a}from"./chunk-7AOPIAPX.js";import"./chunk-QD2XLCW7.js";import"./chunk-ZOBWV6GT.js";import"./chunk-QW7U5PVG.js";import"./chunk-5OVNYC3S.js";export{a as GroupList};
