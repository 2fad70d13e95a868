/*! Bundled libraries and their licences: /notices.txt */
import{i as a}from"./chunk-P3IC6VA4.js";import"./chunk-2OVDOA4Y.js";import"./chunk-QZGNYGHO.js";import"./chunk-QW7U5PVG.js";import"./chunk-5OVNYC3S.js";export{a as GroupList};
